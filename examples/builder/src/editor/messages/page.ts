/** The frame of the page, the games, the title and the saved games. */
export const pageMessages = {
  heading: ['Crea tu juego', 'Crea el teu joc', 'Build your game'],
  lead: [
    'De tu lista a tu clase, sin programar y sin registro.',
    'De la teva llista a la teva classe, sense programar i sense registre.',
    'From your list to your class, with no code and no account.',
  ],
  language: ['Idioma de esta página', 'Llengua d’aquesta pàgina', 'Language of this page'],
  close: ['Cerrar', 'Tanca', 'Close'],
  cancel: ['Cancelar', 'Cancel·la', 'Cancel'],
  undo: ['Deshacer', 'Desfés', 'Undo'],
  redo: ['Rehacer', 'Refés', 'Redo'],
  'undo-done': ['Cambio deshecho.', 'Canvi desfet.', 'Change undone.'],
  'redo-done': ['Cambio rehecho.', 'Canvi refet.', 'Change redone.'],
  'not-stored': [
    'Este navegador no deja guardar. Tu juego se perderá al cerrar la pestaña: descarga su archivo, que se puede volver a abrir aquí.',
    'Aquest navegador no deixa desar. El teu joc es perdrà en tancar la pestanya: baixa’n el fitxer, que es pot tornar a obrir aquí.',
    'This browser will not store your game, so it goes when this tab closes. Download its file, which can be opened here again.',
  ],

  game: ['Elige el juego', 'Tria el joc', 'Choose the game'],
  hangman: ['Ahorcado', 'Penjat', 'Hangman'],
  'hangman-about': [
    'Palabras y frases, letra a letra',
    'Paraules i frases, lletra a lletra',
    'Words and phrases, letter by letter',
  ],
  wordle: ['Wordle', 'Wordle', 'Wordle'],
  'wordle-about': [
    'Una palabra en pocos intentos',
    'Una paraula en pocs intents',
    'One word in a few tries',
  ],
  memory: ['Memoria', 'Memòria', 'Memory'],
  'memory-about': [
    'Casillas que recordar, sin palabras',
    'Caselles per recordar, sense paraules',
    'Squares to remember, with no words',
  ],

  texts: ['Preséntalo', 'Presenta’l', 'Introduce it'],
  title: ['Título', 'Títol', 'Title'],
  'title-example': ['Los animales de la granja', 'Els animals de la granja', 'Farm animals'],
  instructions: ['Instrucciones', 'Instruccions', 'Instructions'],
  'instructions-example': [
    'Lee la pista y adivina la palabra.',
    'Llegeix la pista i endevina la paraula.',
    'Read the clue and guess the word.',
  ],

  preview: ['Así lo ve tu clase', 'Així ho veu la teva classe', 'What your class sees'],
  'preview-part': [
    'Aquí se juegan las {n} primeras palabras. Tu clase las tendrá todas.',
    'Aquí es juguen les {n} primeres paraules. La teva classe les tindrà totes.',
    'This plays the first {n} words. Your class gets them all.',
  ],
  'dialog-play': ['Así lo ve tu clase', 'Així ho veu la teva classe', 'What your class sees'],
  try: ['Probar', 'Prova’l', 'Try it'],
  'go-share': ['Compartir', 'Comparteix', 'Share'],
  'no-playable': [
    'Este juego no puede usar ninguna de tus palabras. Corrige las filas marcadas o elige otro juego.',
    'Aquest joc no pot fer servir cap de les teves paraules. Corregeix les files marcades o tria un altre joc.',
    'This game can use none of your words. Correct the marked rows, or choose another game.',
  ],
  'still-typed': [
    'Lo que has escrito aún no está en la tabla.',
    'El que has escrit encara no és a la taula.',
    'What you have typed is not in the table yet.',
  ],
  'still-typed-take': ['Pasarlo ahora', 'Passa-ho ara', 'Put it there now'],

  new: ['Nuevo', 'Nou', 'New'],
  'new-done': [
    'El juego anterior sigue en «Mis juegos».',
    'El joc anterior continua a «Els meus jocs».',
    'The previous game is still in “My games”.',
  ],
  drafts: ['Mis juegos', 'Els meus jocs', 'My games'],
  'dialog-drafts': ['Mis juegos', 'Els meus jocs', 'My games'],
  'drafts-help': [
    'Se guardan solos, y solo en este navegador.',
    'Es desen sols, i només en aquest navegador.',
    'They save themselves, in this browser only.',
  ],
  'drafts-none': [
    'Los juegos que hagas se guardarán aquí.',
    'Els jocs que facis es desaran aquí.',
    'The games that you make will be kept here.',
  ],
  untitled: ['Sin título', 'Sense títol', 'Untitled'],
  'n-words': ['{n} palabra|{n} palabras', '{n} paraula|{n} paraules', '{n} word|{n} words'],
  delete: ['Borrar «{name}»', 'Esborra «{name}»', 'Delete “{name}”'],
  deleted: ['Has borrado «{name}».', 'Has esborrat «{name}».', 'You have deleted “{name}”.'],
  reopen: [
    'Editar un juego que ya compartiste',
    'Edita un joc que ja has compartit',
    'Edit a game that you have shared',
  ],
  'reopen-link': ['Pega su enlace', 'Enganxa’n l’enllaç', 'Paste its link'],
  'reopen-file': [
    'Elegir su archivo .html o .zip',
    'Tria’n el fitxer .html o .zip',
    'Pick its .html or .zip file',
  ],
  open: ['Abrir', 'Obre', 'Open'],
  reopened: [
    'Juego abierto. Si lo cambias, compártelo de nuevo.',
    'Joc obert. Si el canvies, torna’l a compartir.',
    'The game is open. If you change it, share it again.',
  ],
} as const;
