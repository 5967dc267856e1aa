import { wordleBoardMessages } from './board-messages.js';

/** What `<recreo-wordle>` says, in Spanish, Catalan and English. */
export const wordleMessages = {
  ...wordleBoardMessages,
  'puzzle-number': ['Palabra n.º {puzzle}', 'Paraula núm. {puzzle}', 'Word no. {puzzle}'],
  'free-play': ['Juego libre', 'Joc lliure', 'Free play'],
  'own-word': ['La palabra', 'La paraula', 'The word'],
  'daily-word': ['Palabra del día', 'Paraula del dia', 'Word of the day'],
  'next-word': ['Próxima palabra en {time}', 'Pròxima paraula en {time}', 'Next word in {time}'],
  games: ['Partidas', 'Partides', 'Games'],
  'past-days': ['Días anteriores', 'Dies anteriors', 'Past days'],
  'other-day': ['Otro día', 'Un altre dia', 'Another day'],
  'day-won': ['acertada', 'encertada', 'solved'],
  'day-lost': ['fallada', 'fallada', 'missed'],
  difficulty: ['Dificultad', 'Dificultat', 'Difficulty'],
  hard: ['Difícil', 'Difícil', 'Hard'],
  ultra: ['Ultra', 'Ultra', 'Ultra'],
  'normal-rule': ['Vale cualquier palabra.', 'Val qualsevol paraula.', 'Any word will do.'],
  'hard-rule': [
    'Hay que usar las letras descubiertas.',
    'Cal fer servir les lletres descobertes.',
    'You must use the letters you have found.',
  ],
  'ultra-rule': [
    'Cada palabra debe cumplir todas las pistas.',
    'Cada paraula ha de complir totes les pistes.',
    'Each word must fit every clue.',
  ],
  'from-next-game': [
    'Desde la próxima partida.',
    'Des de la pròxima partida.',
    'From the next game.',
  ],
  mute: ['Silenciar', 'Silencia', 'Mute'],
  unmute: ['Activar el sonido', 'Activa el so', 'Turn sound on'],
  help: ['Cómo se juega', 'Com es juga', 'How to play'],
  'help-repeat': [
    'Cada letra de la solución colorea una sola casilla. Si es GATOS, en SALSA solo se marcan una S y una A.',
    'Cada lletra de la solució acoloreix una sola casella. Si és GATOS, a SALSA només es marquen una S i una A.',
    'Each letter of the answer colours only one tile. If it is GATOS, just one S and one A of SALSA are marked.',
  ],
  'help-accents': [
    'Las tildes no cuentan; la Ñ es otra letra.',
    'Els accents no compten; la Ñ és una altra lletra.',
    'Accents do not count; Ñ is a letter of its own.',
  ],
  'help-strict': [
    'Las tildes cuentan: Á no es A.',
    'Els accents compten: Á no és A.',
    'Accents count: Á is not A.',
  ],
  statistics: ['Estadísticas', 'Estadístiques', 'Statistics'],
  played: ['Partidas', 'Partides', 'Played'],
  'win-rate': ['Victorias', 'Victòries', 'Won'],
  streak: ['Racha', 'Ratxa', 'Streak'],
  'best-streak': ['Mejor', 'Millor', 'Best'],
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
  'bad-code': [
    'El código está incompleto o no es válido',
    'El codi és incomplet o no és vàlid',
    'That code is incomplete or not valid',
  ],
  share: ['Compartir', 'Comparteix', 'Share'],
  copy: ['Copiar', 'Copia', 'Copy'],
  copied: ['Copiado', 'Copiat', 'Copied'],
  'copy-this': ['Copia este texto', 'Copia aquest text', 'Copy this text'],
  'words-left': [
    '{n} palabra posible|{n} palabras posibles',
    '{n} paraula possible|{n} paraules possibles',
    '{n} possible word|{n} possible words',
  ],
  hint: ['Pista', 'Pista', 'Hint'],
  'try-word': ['Prueba {word}', 'Prova {word}', 'Try {word}'],
  thinking: ['Pensando…', 'Pensant…', 'Thinking…'],
  review: ['Análisis', 'Anàlisi', 'Review'],
  'best-guess': ['La mejor', 'La millor', 'The best'],
  groups: ['{n} grupo|{n} grupos', '{n} grup|{n} grups', '{n} group|{n} groups'],
  'review-rule': [
    'Una buena jugada reparte las palabras posibles en muchos grupos.',
    'Una bona jugada reparteix les paraules possibles en molts grups.',
    'A good guess splits the possible words into many groups.',
  ],
} as const;

/** The keys of the messages of `<recreo-wordle>`. */
export type WordleKey = keyof typeof wordleMessages;
