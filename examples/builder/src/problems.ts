import { createTranslator } from '@recreo/core/text';
import type { Language } from './design.js';

const SENTENCES = {
  incomplete: [
    'El enlace está incompleto o dañado. Pide que te lo envíen de nuevo, entero.',
    'L’enllaç és incomplet o està malmès. Demana que te’l tornin a enviar, sencer.',
    'The link is incomplete or damaged. Ask for the whole of it again.',
  ],
  newer: [
    'Este juego se hizo con una versión más nueva de Recreo.',
    'Aquest joc es va fer amb una versió més nova de Recreo.',
    'This game was made with a newer version of Recreo.',
  ],
  'too-large': [
    'Es demasiado grande para ser un juego de Recreo.',
    'És massa gran per ser un joc de Recreo.',
    'It is too large to be a Recreo game.',
  ],
  'not-a-game': [
    'Aquí no hay ningún juego de Recreo.',
    'Aquí no hi ha cap joc de Recreo.',
    'There is no Recreo game here.',
  ],
  'no-words': [
    'No se han podido cargar las palabras. Comprueba la conexión y recarga la página.',
    'No s’han pogut carregar les paraules. Comprova la connexió i torna a carregar la pàgina.',
    'The words could not be loaded. Check the connection and reload the page.',
  ],
} as const;

/** Why a link or a file gives no game. */
export type Problem = keyof typeof SENTENCES;

export const problemSentence = (problem: Problem, lang: Language): string =>
  createTranslator(SENTENCES, { lang }).translate(problem);
