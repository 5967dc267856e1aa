/** What a teacher or a pupil reads for each refusal of a class room. */
export const classProblemMessages = {
  'no-words': [
    'En la lista no hay ninguna palabra que jugar.',
    'A la llista no hi ha cap paraula per jugar.',
    'The list has no word to play.',
  ],
  'list-too-large': [
    'La lista es demasiado grande. Acorta las pistas.',
    'La llista és massa gran. Escurça les pistes.',
    'The list is too large. Shorten the clues.',
  ],
  'too-many-classes': [
    'Tienes demasiadas salas. Borra alguna para abrir otra.',
    "Tens massa sales. Esborra'n alguna per obrir-ne una altra.",
    'You have too many rooms. Delete one to open another.',
  ],
  'too-many-classes-here': [
    'Se han abierto demasiadas salas desde esta red. Borra alguna, o prueba más tarde.',
    "S'han obert massa sales des d'aquesta xarxa. Esborra'n alguna, o prova-ho més tard.",
    'Too many rooms have been opened from this network. Delete one, or try later.',
  ],
  'no-class-free': [
    'El sitio no admite más salas ahora. Prueba más tarde.',
    'El lloc no admet més sales ara. Prova-ho més tard.',
    'The site has no more rooms now. Try later.',
  ],
  'nickname-taken': [
    'Alguien ya tiene ese apodo. Añade, por ejemplo, la inicial de tu apellido.',
    'Algú ja té aquest sobrenom. Afegeix-hi, per exemple, la inicial del cognom.',
    'Someone has that nickname. Add the initial of your surname, say.',
  ],
  'invalid-nickname': [
    'El apodo debe ser una línea de texto visible, de hasta {nickname} caracteres.',
    'El sobrenom ha de ser una línia de text visible, de fins a {nickname} caràcters.',
    'The nickname must be one line of visible text, of up to {nickname} characters.',
  ],
  'class-full': [
    'La sala está llena. Avisa a tu profe.',
    'La sala és plena. Avisa el teu profe.',
    'The room is full. Tell your teacher.',
  ],
  locked: [
    'Tu profe ha cerrado la entrada. Pídele que la abra.',
    "El teu profe ha tancat l'entrada. Demana-li que l'obri.",
    'Your teacher has locked the room. Ask them to unlock it.',
  ],
  removed: [
    'Tu profe te ha quitado de esta sala.',
    "El teu profe t'ha tret d'aquesta sala.",
    'Your teacher has removed you from this room.',
  ],
} as const;
