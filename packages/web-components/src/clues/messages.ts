import { sharedClueMessages } from '@recreo/core/text';

/** What a clue is called, in Spanish, Catalan and English. */
export const clueMessages = {
  ...sharedClueMessages,
  meaning: ['Significado', 'Significat', 'Meaning'],
  'words-got': ['Acertadas', 'Encertades', 'Got'],
  'words-missed': ['Falladas', 'Fallades', 'Missed'],
} as const;

/** The message keys of a clue card. */
export type ClueKey = keyof typeof clueMessages;
