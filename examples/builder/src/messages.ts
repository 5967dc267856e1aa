import { LANGUAGES, type Language } from './design.js';

/** What the builder says, in Spanish, Catalan and English. A choice is `attribute=value`. */
const MESSAGES: Readonly<Record<string, readonly [string, string, string] | undefined>> = {
  title: ['Crea tu juego', 'Crea el teu joc', 'Build your game'],
  lead: [
    'Sin programar y sin registro. Lo que escribas no sale de tu navegador.',
    'Sense programar i sense registre. El que escriguis no surt del teu navegador.',
    'No code and no account. What you type stays in your browser.',
  ],
  language: ['Idioma', 'Llengua', 'Language'],
  game: ['Juego', 'Joc', 'Game'],
  hangman: ['Ahorcado', 'Penjat', 'Hangman'],
  wordle: ['Wordle', 'Wordle', 'Wordle'],
  memory: ['Memoria', 'Memòria', 'Memory'],
  words: ['Tus palabras', 'Les teves paraules', 'Your words'],
  'words-help': [
    'Una por línea, o una tabla con las columnas Palabra y Tema. En blanco, se usan las de Recreo.',
    'Una per línia, o una taula amb les columnes Paraula i Tema. En blanc, es fan servir les de Recreo, en castellà.',
    'One a line, or a table with the columns Word and Theme. Left blank, Recreo’s Spanish words are used.',
  ],
  file: [
    'O elige un archivo (texto o CSV)',
    'O tria un fitxer (text o CSV)',
    'Or pick a file (text or CSV)',
  ],
  theme: [
    'Pista para las palabras sin tema',
    'Pista per a les paraules sense tema',
    'Clue for words without a theme',
  ],
  count: ['Palabras leídas', 'Paraules llegides', 'Words read'],
  line: ['Línea', 'Línia', 'Line'],
  duplicate: ['repetida; se omite', 'repetida; s’omet', 'repeated; left out'],
  unplayable: [
    'no se puede jugar; se omite',
    'no es pot jugar; s’omet',
    'cannot be played; left out',
  ],
  ignored: ['se omite', 's’omet', 'left out'],
  'no-theme': ['no tiene tema', 'no té tema', 'has no theme'],
  doubtful: ['quizá no sea una palabra', 'potser no és una paraula', 'may not be a word'],
  'word-list-empty': [
    'No hay ninguna palabra que se pueda jugar.',
    'No hi ha cap paraula que es pugui jugar.',
    'There is no word that can be played.',
  ],
  'word-list-ambiguous': [
    'No queda claro cuáles son las palabras. Pon una por línea, o la cabecera Palabra;Tema.',
    'No queda clar quines són les paraules. Posa’n una per línia, o la capçalera Paraula;Tema.',
    'It is not clear which are the words. Put one a line, or the header Word;Theme.',
  ],
  'word-list-not-text': [
    'No es un archivo de texto. Guárdalo como CSV UTF-8.',
    'No és un fitxer de text. Desa’l com a CSV UTF-8.',
    'That is not a text file. Save it as CSV UTF-8.',
  ],
  'word-list-too-large': [
    'La lista pasa de 5 MB.',
    'La llista passa de 5 MB.',
    'The list is over 5 MB.',
  ],
  options: ['Opciones', 'Opcions', 'Options'],
  drawing: ['Dibujo', 'Dibuix', 'Drawing'],
  'drawing=null': ['Horca', 'Forca', 'Gallows'],
  'drawing=snowman': ['Muñeco de nieve', 'Ninot de neu', 'Snowman'],
  'round-ms': ['Tiempo por palabra', 'Temps per paraula', 'Time for a word'],
  'round-ms=null': ['1 minuto', '1 minut', '1 minute'],
  'round-ms=120000': ['2 minutos', '2 minuts', '2 minutes'],
  'round-ms=none': ['Sin límite', 'Sense límit', 'No limit'],
  rounds: ['Palabras por partida', 'Paraules per partida', 'Words in a game'],
  'rounds=null': ['Hasta fallar una', 'Fins a fallar-ne una', 'Until one is missed'],
  daily: ['Palabra', 'Paraula', 'Word'],
  'daily=null': ['Al azar', 'A l’atzar', 'At random'],
  'daily=': ['Una cada día', 'Una cada dia', 'One a day'],
  attempts: ['Intentos', 'Intents', 'Tries'],
  'attempts=null': ['6', '6', '6'],
  dictionary: ['Intentos de 5 letras', 'Intents de 5 lletres', 'Five-letter guesses'],
  'dictionary=null': ['Palabras del español', 'Paraules del castellà', 'Spanish words'],
  'dictionary=none': ['Cualquier cosa', 'Qualsevol cosa', 'Any letters'],
  coach: ['Pistas y análisis', 'Pistes i anàlisi', 'Hints and review'],
  'coach=null': ['No', 'No', 'No'],
  'coach=': ['Sí', 'Sí', 'Yes'],
  look: ['Aspecto', 'Aspecte', 'Look'],
  'look=null': ['Colores', 'Colors', 'Colours'],
  'look=shapes': ['Formas', 'Formes', 'Shapes'],
  'look=pictures': ['Dibujos', 'Dibuixos', 'Pictures'],
  'look=plain': ['Simple', 'Simple', 'Plain'],
  mode: ['Modo', 'Mode', 'Mode'],
  'mode=null': ['A la vez', 'Alhora', 'Pattern'],
  'mode=sequence': ['En orden', 'En ordre', 'Sequence'],
  'max-errors': ['Errores', 'Errors', 'Errors'],
  'max-errors=null': ['5', '5', '5'],
  'max-errors=none': ['Sin límite', 'Sense límit', 'No limit'],
  colors: ['Colores', 'Colors', 'Colours'],
  accent: ['Botones', 'Botons', 'Buttons'],
  background: ['Fondo', 'Fons', 'Background'],
  text: ['Texto', 'Text', 'Text'],
  reset: ['Restablecer', 'Restableix', 'Reset'],
  preview: ['Así queda', 'Així queda', 'How it looks'],
  take: ['Llévatelo', 'Emporta-te’l', 'Take it away'],
  snippet: ['Código HTML, para tu web', 'Codi HTML, per al teu web', 'HTML, for your site'],
  iframe: [
    'Iframe, si tu plataforma quita los scripts',
    'Iframe, si la teva plataforma treu els scripts',
    'Iframe, if your platform strips scripts',
  ],
  link: ['Enlace, para enviarlo', 'Enllaç, per enviar-lo', 'Link, to send it'],
  'too-long': [
    'La lista es demasiado larga para un enlace o un iframe.',
    'La llista és massa llarga per a un enllaç o un iframe.',
    'The list is too long for a link or an iframe.',
  ],
  download: [
    'Descargar un archivo que funciona sin internet',
    'Baixa un fitxer que funciona sense internet',
    'Download one file that works offline',
  ],
  'download-failed': [
    'No se ha podido preparar. Abre esta página desde un servidor web y con conexión.',
    'No s’ha pogut preparar. Obre aquesta pàgina des d’un servidor web i amb connexió.',
    'It could not be made. Open this page from a web server, with a connection.',
  ],
  copy: ['Copiar', 'Copia', 'Copy'],
  copied: ['Copiado', 'Copiat', 'Copied'],
};

export type Translate = (key: string) => string;

/** A value without a message, such as a number, stands for itself. */
export const translator =
  (language: Language): Translate =>
  (key) =>
    MESSAGES[key]?.[LANGUAGES.indexOf(language)] ?? key.replace(/.*=/, '');
