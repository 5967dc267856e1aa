import { sharedMessages } from '@recreo/core/text';

/** What every element says, in Spanish, Catalan and English. */
export const commonMessages = {
  ...sharedMessages,
  play: ['Jugar', 'Juga', 'Play'],
  'play-again': ['Jugar otra vez', 'Torna a jugar', 'Play again'],
  continue: ['Continuar', 'Continua', 'Continue'],
  back: ['Volver', 'Torna', 'Back'],
  menu: ['Menú', 'Menú', 'Menu'],
  loading: ['Cargando…', 'Carregant…', 'Loading…'],
  keyboard: ['Teclado', 'Teclat', 'Keyboard'],
  'full-screen': ['Pantalla completa', 'Pantalla completa', 'Full screen'],
  'leave-full-screen': [
    'Salir de pantalla completa',
    'Surt de la pantalla completa',
    'Exit full screen',
  ],
  normal: ['Normal', 'Normal', 'Normal'],
  sending: ['enviando', 'enviant', 'sending'],
  retry: ['Reintentar', 'Torna-ho a provar', 'Try again'],
  'give-up': ['Abandonar', 'Abandona', 'Give up'],
  'confirm-give-up': ['¿Seguro?', 'Segur?', 'Sure?'],
  'keep-playing': ['Seguir jugando', 'Continua jugant', 'Keep playing'],
  'run-resumed': [
    'Tenías una partida a medias',
    'Tenies una partida a mitges',
    'You had a game under way',
  ],
  'not-saved': [
    'No se puede guardar: si cierras, perderás la partida',
    'No es pot desar: si tanques, perdràs la partida',
    'Cannot save: closing this page loses the game',
  ],
  'no-other-game': [
    'Por ahora no hay otra partida',
    'De moment no hi ha cap altra partida',
    'There is no other game for now',
  ],
  'bad-options': [
    'El juego está mal configurado',
    'El joc està mal configurat',
    'The game is not set up right',
  ],
  'not-loaded': [
    'No se ha podido cargar el juego',
    'No s’ha pogut carregar el joc',
    'The game could not be loaded',
  ],
  details: ['Detalles técnicos', 'Detalls tècnics', 'Technical details'],
  'bad-words': [
    'No se puede leer la lista de palabras',
    'No es pot llegir la llista de paraules',
    'The word list cannot be read',
  ],
} as const;

/** The keys of the messages that every element has. */
export type CommonKey = keyof typeof commonMessages;
