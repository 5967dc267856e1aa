/** What a memory board says, in Spanish, Catalan and English. */
export const memoryBoardMessages = {
  level: ['Nivel', 'Nivell', 'Level'],
  'level-number': ['Nivel {level}', 'Nivell {level}', 'Level {level}'],
  levels: ['Niveles', 'Nivells', 'Levels'],
  'levels-cleared': ['{n} nivel|{n} niveles', '{n} nivell|{n} nivells', '{n} level|{n} levels'],
  errors: ['Errores', 'Errors', 'Errors'],
  points: ['{n} punto|{n} puntos', '{n} punt|{n} punts', '{n} point|{n} points'],
  seconds: ['{seconds} s', '{seconds} s', '{seconds} s'],
  grid: [
    'Cuadrícula de {rows} filas y {cols} columnas',
    'Graella de {rows} files i {cols} columnes',
    'Grid of {rows} rows and {cols} columns',
  ],
  cell: ['fila {row}, columna {col}', 'fila {row}, columna {col}', 'row {row}, column {col}'],
  'get-ready': ['Prepárate', 'Prepara’t', 'Get ready'],
  'remember-these': ['Recuerda solo estas', 'Recorda només aquestes', 'Remember only these'],
  watch: ['Mira', 'Mira', 'Watch'],
  'cells-left': ['Falta {n}|Faltan {n}', 'En falta {n}|En falten {n}', '{n} to go'],
  'your-turn': ['Te toca', 'Et toca', 'Your turn'],
  'cell-found': ['acierto', 'encert', 'right'],
  'cell-missed': ['fallo', 'errada', 'wrong'],
  'errors-left': [
    'Te queda {n} error|Te quedan {n} errores',
    'Et queda {n} error|Et queden {n} errors',
    '{n} error left|{n} errors left',
  ],
  'recall-limit': ['{n} s para responder', '{n} s per respondre', '{n} s to recall'],
  'level-done': ['¡Nivel {level} superado!', 'Nivell {level} superat!', 'Level {level} cleared!'],
  'levels-done': [
    '¡Niveles {from} a {level} superados!',
    'Nivells {from} a {level} superats!',
    'Levels {from} to {level} cleared!',
  ],
  'all-levels': [
    '¡Has superado todos los niveles!',
    'Has superat tots els nivells!',
    'You cleared every level!',
  ],
  'too-many-errors': ['Demasiados errores', 'Massa errors', 'Too many errors'],
} as const;

export type MemoryBoardKey = keyof typeof memoryBoardMessages;
