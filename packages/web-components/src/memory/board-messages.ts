import { memoryControllerMessages } from '@recreo/core/controllers';

/** What a memory board says, in Spanish, Catalan and English. */
export const memoryBoardMessages = {
  ...memoryControllerMessages,
  level: ['Nivel', 'Nivell', 'Level'],
  'levels-cleared': ['{n} nivel|{n} niveles', '{n} nivell|{n} nivells', '{n} level|{n} levels'],
  points: ['{n} punto|{n} puntos', '{n} punt|{n} punts', '{n} point|{n} points'],
} as const;

export type MemoryBoardKey = keyof typeof memoryBoardMessages;
