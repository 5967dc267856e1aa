/** What the end of an exercise says, in Spanish, Catalan and English. */
export const exerciseMessages = {
  'your-mark': ['Tu nota', 'La teva nota', 'Your mark'],
  'mark-value': ['{mark}', '{mark}', '{mark}'],
  'out-of-ten': ['sobre 10', 'sobre 10', 'out of 10'],
  'words-right': [
    '{got} de {n} palabra|{got} de {n} palabras',
    '{got} de {n} paraula|{got} de {n} paraules',
    '{got} of {n} word|{got} of {n} words',
  ],
  'words-unplayed': ['{n} sin jugar', '{n} sense jugar', '{n} not played'],
  'retry-missed': ['Repetir las falladas', 'Repeteix les fallades', 'Try the missed ones again'],
  'second-try': ['Repaso', 'Repàs', 'Practice'],
  'mark-stays': [
    'Tu nota sigue siendo un {mark}',
    'La teva nota continua sent un {mark}',
    'Your mark is still {mark}',
  ],
  'back-to-mark': ['Volver a mi nota', 'Torna a la meva nota', 'Back to my mark'],
} as const;

/** The message keys of an exercise's last screen. */
export type ExerciseKey = keyof typeof exerciseMessages;
