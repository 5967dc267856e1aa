import type { Catalogue } from '@recreo/core/text';
import { clueMessages } from '../clues/messages.js';
import { exerciseMessages } from '../exercise/messages.js';

/** What the screens of every puzzle say, in Spanish, Catalan and English. */
const screenMessages = {
  ...clueMessages,
  ...exerciseMessages,
  'free-play': ['Juego libre', 'Joc lliure', 'Free play'],
  games: ['Partidas', 'Partides', 'Games'],
  'past-days': ['Días anteriores', 'Dies anteriors', 'Past days'],
  'other-day': ['Otro día', 'Un altre dia', 'Another day'],
  'day-unfinished': ['a medias', 'a mitges', 'unfinished'],
  'keeps-mode': [
    'Esta partida sigue en modo {mode} hasta que la acabes o la abandones',
    'Aquesta partida continua en mode {mode} fins que l’acabis o l’abandonis',
    'This game stays in {mode} mode until you finish it or give up',
  ],
  difficulty: ['Dificultad', 'Dificultat', 'Difficulty'],
  'from-next-game': [
    'Desde la próxima partida.',
    'Des de la pròxima partida.',
    'From the next game.',
  ],
  mute: ['Silenciar', 'Silencia', 'Mute'],
  unmute: ['Activar el sonido', 'Activa el so', 'Turn sound on'],
  help: ['Cómo se juega', 'Com es juga', 'How to play'],
  statistics: ['Estadísticas', 'Estadístiques', 'Statistics'],
  played: ['Partidas', 'Partides', 'Played'],
  'win-rate': ['Victorias', 'Victòries', 'Won'],
  streak: ['Racha', 'Ratxa', 'Streak'],
  'best-streak': ['Mejor', 'Millor', 'Best'],
  share: ['Compartir', 'Comparteix', 'Share'],
  copied: ['Copiado', 'Copiat', 'Copied'],
  'copy-this': ['Copia este texto', 'Copia aquest text', 'Copy this text'],
  offline: [
    'Sin conexión. Reintentando…',
    'Sense connexió. Ho tornem a provar…',
    'No connection. Trying again…',
  ],
  online: ['Vuelve a haber conexión', 'Torna a haver-hi connexió', 'Connected again'],
  refused: [
    'El servidor ha rechazado la petición',
    'El servidor ha rebutjat la petició',
    'The server has refused the request',
  ],
  'no-cookie': [
    'Para jugar hay que permitir las cookies',
    'Per jugar cal permetre les galetes',
    'Allow cookies to play',
  ],
  unlock: ['Desbloquear', 'Desbloqueja', 'Unlock'],
  'counts-once': [
    'Solo cuenta el primer resultado.',
    'Només compta el primer resultat.',
    'Only the first result counts.',
  ],
  'word-of': [
    'Palabra {round} de {rounds}',
    'Paraula {round} de {rounds}',
    'Word {round} of {rounds}',
  ],
  'following-word': ['Siguiente palabra', 'Paraula següent', 'Next word'],
  'see-mark': ['Ver la nota', 'Mostra la nota', 'See your mark'],
  'skip-word': ['Ver esta palabra', 'Mostra aquesta paraula', 'Show this word'],
  'pass-word': ['Saltar esta palabra', 'Salta aquesta paraula', 'Skip this word'],
  'end-exercise': ['Terminar el ejercicio', 'Acaba l’exercici', 'End the exercise'],
  'counts-as-missed': [
    'Las palabras que dejes contarán como falladas.',
    'Les paraules que deixis comptaran com a fallades.',
    'The words that you leave will count as missed.',
  ],
  transfer: ['Pasar a otro dispositivo', 'Passa a un altre dispositiu', 'Move to another device'],
  'your-code': ['Tu código', 'El teu codi', 'Your code'],
  'paste-code': [
    'Pega aquí el código del otro dispositivo',
    'Enganxa aquí el codi de l’altre dispositiu',
    'Paste the other device’s code here',
  ],
  import: ['Importar', 'Importa', 'Import'],
  imported: [
    '{n} partida añadida|{n} partidas añadidas',
    '{n} partida afegida|{n} partides afegides',
    '{n} game added|{n} games added',
  ],
  'other-list': [
    'El código es de otra lista de palabras',
    'El codi és d’una altra llista de paraules',
    'That code is for another list of words',
  ],
  'not-stored': [
    'Este navegador no puede guardarlas: se perderán al salir',
    'Aquest navegador no les pot desar: es perdran en sortir',
    'This browser cannot store them: they will be lost when you leave',
  ],
  'bad-code': [
    'El código está incompleto o no es válido',
    'El codi és incomplet o no és vàlid',
    'That code is incomplete or not valid',
  ],
  copy: ['Copiar', 'Copia', 'Copy'],
  review: ['Análisis', 'Anàlisi', 'Review'],
  'giving-up': ['Abandonando…', 'Abandonant…', 'Giving up…'],
  'day-date': ['{date}', '{date}', '{date}'],
  everyone: ['Todos', 'Tothom', 'Everyone'],
  'everyone-won': [
    '{n} partida, {won} de victorias|{n} partidas, {won} de victorias',
    '{n} partida, {won} de victòries|{n} partides, {won} de victòries',
    '{n} game, {won} won|{n} games, {won} won',
  ],
  challenge: ['Un reto', 'Un repte', 'A challenge'],
  'challenge-someone': ['Retar a alguien', 'Repta algú', 'Challenge someone'],
  'challenge-rule': [
    'Elige una palabra y envía el enlace. No cuenta en las estadísticas de nadie.',
    'Tria una paraula i envia l’enllaç. No compta en les estadístiques de ningú.',
    'Pick a word and send the link. It counts in nobody’s statistics.',
  ],
  'challenge-word': ['La palabra', 'La paraula', 'The word'],
  'challenge-clue': ['Una pista, si quieres', 'Una pista, si vols', 'A clue, if you like'],
  'send-challenge': ['Enviar el reto', 'Envia el repte', 'Send the challenge'],
  'challenge-link': ['El enlace', 'L’enllaç', 'The link'],
  'challenge-text': [
    '¿Adivinas mi palabra?',
    'Endevines la meva paraula?',
    'Can you guess my word?',
  ],
  'bad-challenge-word': [
    'Con esa palabra no se puede jugar. Usa solo letras.',
    'Amb aquesta paraula no es pot jugar. Fes servir només lletres.',
    'That word cannot be played. Use only letters.',
  ],
  'bad-challenge': [
    'El enlace del reto está incompleto',
    'L’enllaç del repte és incomplet',
    'The challenge’s link is incomplete',
  ],
  'other-game': ['Otra partida', 'Una altra partida', 'Another game'],
} as const;

/** What the screens of a puzzle say, where its day is a word. */
export const wordPuzzleMessages = /* @__PURE__ */ (() =>
  ({
    ...screenMessages,
    'puzzle-number': ['Palabra n.º {puzzle}', 'Paraula núm. {puzzle}', 'Word no. {puzzle}'],
    'own-word': ['La palabra', 'La paraula', 'The word'],
    'daily-word': ['Palabra del día', 'Paraula del dia', 'Word of the day'],
    'next-word': ['Próxima palabra en {time}', 'Pròxima paraula en {time}', 'Next word in {time}'],
    'day-won': ['acertada', 'encertada', 'solved'],
    'day-lost': ['fallada', 'fallada', 'missed'],
    'day-locked': ['bloqueada', 'bloquejada', 'locked'],
    'yesterday-unfinished': [
      'La palabra de ayer sigue a medias en Partidas',
      'La paraula d’ahir continua a mitges a Partides',
      'Yesterday’s word is still unfinished, under Games',
    ],
    'new-word': ['Ya hay palabra nueva', 'Ja hi ha paraula nova', 'There is a new word'],
    'first-day': [
      'La primera palabra llega el {date}.',
      'La primera paraula arriba el {date}.',
      'The first word comes on {date}.',
    ],
    'counts-as-lost': [
      'Verás la palabra, y la partida contará como perdida.',
      'Veuràs la paraula, i la partida comptarà com a perduda.',
      'You will see the word, and the game will count as lost.',
    ],
    locked: [
      'Esta palabra está bloqueada',
      'Aquesta paraula està bloquejada',
      'This word is locked',
    ],
    'future-day': [
      'Esta palabra aún no ha llegado',
      'Aquesta paraula encara no ha arribat',
      'This word has not come yet',
    ],
    'already-played': [
      'Ya has jugado esta palabra',
      'Ja has jugat aquesta paraula',
      'You have played this word',
    ],
    'not-solved': ['No la acertaste.', 'No la vas encertar.', 'You did not solve it.'],
    solved: ['La acertaste.', 'La vas encertar.', 'You solved it.'],
    'too-late': [
      'Ha pasado la medianoche, y esta palabra ya está bloqueada',
      'Ha passat la mitjanit, i aquesta paraula ja està bloquejada',
      'It is past midnight, and this word is now locked',
    ],
  }) as const)();

/** The keys of the messages that every puzzle has. */
export type PuzzleKey = keyof typeof wordPuzzleMessages;

/** What the screens of any other puzzle say. */
export const puzzleMessages: Catalogue<PuzzleKey> = /* @__PURE__ */ (() =>
  ({
    ...screenMessages,
    'puzzle-number': ['Juego n.º {puzzle}', 'Joc núm. {puzzle}', 'Puzzle no. {puzzle}'],
    'own-word': ['La partida', 'La partida', 'The game'],
    'daily-word': ['Juego del día', 'Joc del dia', 'Today’s puzzle'],
    'next-word': ['Próximo juego en {time}', 'Pròxim joc en {time}', 'Next puzzle in {time}'],
    'day-won': ['superado', 'superat', 'solved'],
    'day-lost': ['no superado', 'no superat', 'missed'],
    'day-locked': ['bloqueado', 'bloquejat', 'locked'],
    'yesterday-unfinished': [
      'El juego de ayer sigue a medias en Partidas',
      'El joc d’ahir continua a mitges a Partides',
      'Yesterday’s puzzle is still unfinished, under Games',
    ],
    'new-word': ['Ya hay juego nuevo', 'Ja hi ha joc nou', 'There is a new puzzle'],
    'first-day': [
      'El primer juego llega el {date}.',
      'El primer joc arriba el {date}.',
      'The first puzzle comes on {date}.',
    ],
    'counts-as-lost': [
      'La partida contará como perdida.',
      'La partida comptarà com a perduda.',
      'The game will count as lost.',
    ],
    locked: ['Este juego está bloqueado', 'Aquest joc està bloquejat', 'This puzzle is locked'],
    'future-day': [
      'Este juego aún no ha llegado',
      'Aquest joc encara no ha arribat',
      'This puzzle has not come yet',
    ],
    'already-played': [
      'Ya has jugado este día',
      'Ja has jugat aquest dia',
      'You have played this day',
    ],
    solved: ['Lo superaste.', 'El vas superar.', 'You solved it.'],
    'not-solved': ['No lo superaste.', 'No el vas superar.', 'You did not solve it.'],
    'too-late': [
      'Ha pasado la medianoche, y este juego ya está bloqueado',
      'Ha passat la mitjanit, i aquest joc ja està bloquejat',
      'It is past midnight, and this puzzle is now locked',
    ],
  }) as const)();
