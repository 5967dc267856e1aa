import { wordleControllerMessages } from '@recreo/core/controllers';
import { clueMessages } from '../authoring/index.js';

/** What a Wordle board says, in Spanish, Catalan and English. */
export const wordleBoardMessages = {
  ...wordleControllerMessages,
  ...clueMessages,
  'your-guess': ['Tu palabra', 'La teva paraula', 'Your guess'],
  guesses: ['Intentos', 'Intents', 'Guesses'],
  enter: ['Enviar', 'Envia', 'Enter'],
  erase: ['Borrar', 'Esborra', 'Erase'],
  'words-solved': ['{n} acertada|{n} acertadas', '{n} encertada|{n} encertades', '{n} solved'],
} as const;

export type WordleBoardKey = keyof typeof wordleBoardMessages;
