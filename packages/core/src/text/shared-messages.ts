// What the texts share with the elements, in Spanish, Catalan and English. The groups are apart,
// and none spreads another, so that a bundler leaves each game's script only its own.

/** Keeps the keys in the type and leaves the wording out, so that a reworded text breaks no program. */
export const catalogue = <Key extends string>(
  messages: Record<Key, readonly [es: string, ca: string, en: string]>,
): Readonly<typeof messages> => messages;

/** What the texts and every element say. */
export const sharedMessages = /* @__PURE__ */ catalogue({
  paused: ['En pausa', 'En pausa', 'Paused'],
  time: ['Tiempo', 'Temps', 'Time'],
  score: ['Puntos', 'Punts', 'Score'],
  'run-over': ['Fin de la partida', 'Fi de la partida', 'Game over'],
  'out-of-time': ['Se acabó el tiempo', 'S’ha acabat el temps', 'Time is up'],
  'move-failed': [
    'No se ha podido enviar la jugada. Prueba otra vez.',
    'No s’ha pogut enviar la jugada. Torna-ho a provar.',
    'That move did not go through. Try again.',
  ],
});

/** What the texts and the word games' elements call a clue. */
export const sharedClueMessages = /* @__PURE__ */ catalogue({
  clue: ['Pista', 'Pista', 'Clue'],
});

/** What {@link hangmanText} and hangman's element both say. */
export const sharedHangmanMessages = /* @__PURE__ */ catalogue({
  round: ['Ronda {round}', 'Ronda {round}', 'Round {round}'],
  'round-of': [
    'Ronda {round} de {rounds}',
    'Ronda {round} de {rounds}',
    'Round {round} of {rounds}',
  ],
  'attempts-left': [
    'Queda {n} intento|Quedan {n} intentos',
    'Queda {n} intent|Queden {n} intents',
    '{n} attempt left|{n} attempts left',
  ],
  'already-tried': [
    'Ya has probado esa letra',
    'Ja has provat aquesta lletra',
    'You have tried that letter',
  ],
  'not-a-letter': ['Escribe una letra', 'Escriu una lletra', 'Type a letter'],
  jokers: ['Comodines', 'Comodins', 'Jokers'],
  'extra-time': ['Más tiempo', 'Més temps', 'More time'],
  reveal: ['Una letra', 'Una lletra', 'A letter'],
  'double-time': ['Tiempo ×2', 'Temps ×2', 'Time ×2'],
  'round-won': ['¡Muy bien!', 'Molt bé!', 'Well done!'],
  'run-won': ['¡Las has acertado todas!', 'Les has encertades totes!', 'You got them all!'],
  'word-skipped': ['Palabra saltada', 'Paraula saltada', 'Word skipped'],
  'out-of-attempts': ['Se acabaron los intentos', 'S’han acabat els intents', 'No attempts left'],
  'time-bonus': ['Por tiempo', 'Per temps', 'For time'],
  'final-score': ['Puntuación final', 'Puntuació final', 'Final score'],
});

/** What {@link wordleText} and Wordle's element both say. */
export const sharedWordleMessages = /* @__PURE__ */ catalogue({
  'wordle-intro': [
    'Adivina la palabra de {length} letras. Intentos: {n}.',
    'Endevina la paraula de {length} lletres. Intents: {n}.',
    'Guess the word of {length} letters. Tries: {n}.',
  ],
  'tries-left': [
    'Queda {n} intento.|Quedan {n} intentos.',
    'Queda {n} intent.|Queden {n} intents.',
    '{n} try left.|{n} tries left.',
  ],
  'wrong-length': [
    'La palabra tiene {length} letras',
    'La paraula té {length} lletres',
    'The word has {length} letters',
  ],
  'unknown-word': ['No está en el diccionario', 'No és al diccionari', 'Not in the dictionary'],
  'already-guessed': [
    'Ya has probado esa palabra',
    'Ja has provat aquesta paraula',
    'You have tried that word',
  ],
  'must-stay': [
    'La {letter} debe ir en la casilla {position}',
    'La {letter} ha d’anar a la casella {position}',
    '{letter} must be in position {position}',
  ],
  'must-move': [
    'La {letter} no va en la casilla {position}',
    'La {letter} no va a la casella {position}',
    '{letter} is not in position {position}',
  ],
  'too-few': [
    'Debe llevar la {letter}|Debe llevar la {letter} {n} veces',
    'Ha de dur la {letter}|Ha de dur la {letter} {n} vegades',
    'It must have {letter}|It must have {letter} {n} times',
  ],
  'too-many': [
    'Solo lleva una {letter}|Solo lleva la {letter} {n} veces',
    'Només du una {letter}|Només du la {letter} {n} vegades',
    'It has only one {letter}|It has {letter} only {n} times',
  ],
  'ruled-out': ['No lleva la {letter}', 'No du la {letter}', 'It has no {letter}'],
  solved: [
    '¡A la primera!|¡Acertaste en {n} intentos!',
    'A la primera!|L’has encertada en {n} intents!',
    'First try!|Solved in {n} tries!',
  ],
  'answer-was': ['La palabra era {word}', 'La paraula era {word}', 'The word was {word}'],
  'try-number': ['Intento {n}', 'Intent {n}', 'Try {n}'],
  'out-of-tries': ['Se acabaron los intentos', 'S’han acabat els intents', 'No tries left'],
});
