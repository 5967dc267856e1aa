import { createTranslator, type Translate } from '@recreo/core/text';
import type { Language } from '../design.js';

/** What the pupil's page says, in Spanish, Catalan and English. */
const MESSAGES = {
  hangman: ['Ahorcado', 'Penjat', 'Hangman'],
  wordle: ['Wordle', 'Wordle', 'Wordle'],
  memory: ['Memoria', 'Memòria', 'Memory'],
  'cannot-open': [
    'No se puede abrir el juego',
    'No es pot obrir el joc',
    'The game cannot be opened',
  ],

  who: ['¿Quién va a jugar?', 'Qui jugarà?', 'Who is playing?'],
  'played-here': [
    'Alguien ya ha jugado en este dispositivo. Su partida no se borra.',
    'Algú ja ha jugat en aquest dispositiu. La seva partida no s’esborra.',
    'Someone has played on this device. Their game is kept.',
  ],
  'someone-else': ['Soy otra persona', 'Soc una altra persona', 'I am someone else'],
  'go-on': ['Seguir con mi partida', 'Continua la meva partida', 'Go on with my game'],
  'is-finished': ['terminada', 'acabada', 'finished'],
  'erases-result': [
    'Si juegas otra vez, este resultado se borra. ¿Lo has entregado ya?',
    'Si tornes a jugar, aquest resultat s’esborra. Ja l’has lliurat?',
    'If you play again, this result is erased. Have you handed it in?',
  ],
  'erase-and-play': ['Borrarlo y jugar', 'Esborra’l i juga', 'Erase it and play'],

  finished: ['Has terminado.', 'Has acabat.', 'You have finished.'],
  'hand-in': ['Entregar mi resultado', 'Lliura el meu resultat', 'Hand in my result'],
  'see-result': ['Ver mi resultado', 'Mostra el meu resultat', 'See my result'],
  result: ['Resultado', 'Resultat', 'Result'],
  'your-name': ['Tu nombre', 'El teu nom', 'Your name'],
  'name-first': ['Escribe antes tu nombre.', 'Escriu primer el teu nom.', 'Type your name first.'],
  name: ['Nombre', 'Nom', 'Name'],
  date: ['Fecha', 'Data', 'Date'],
  mark: ['Nota', 'Nota', 'Mark'],
  passed: ['Superado', 'Superat', 'Passed'],
  failed: ['No superado', 'No superat', 'Not passed'],
  words: ['Palabras acertadas', 'Paraules encertades', 'Words guessed'],
  levels: ['Niveles superados', 'Nivells superats', 'Levels cleared'],
  points: ['Puntos', 'Punts', 'Points'],
  time: ['Tiempo', 'Temps', 'Time'],
  right: ['Aciertos', 'Encerts', 'Right'],
  missed: ['Fallos', 'Errades', 'Missed'],
  unplayed: ['Sin jugar', 'Sense jugar', 'Not played'],
  'not-proof': [
    'Esto no sirve como prueba: se ha hecho en este dispositivo y cualquiera puede cambiarlo.',
    'Això no serveix com a prova: s’ha fet en aquest dispositiu i qualsevol ho pot canviar.',
    'This is not proof: it was made on this device, and anyone can change it.',
  ],
  copy: ['Copiar', 'Copia', 'Copy'],
  copied: [
    'Copiado. Pégalo donde te lo pidan.',
    'Copiat. Enganxa-ho on t’ho demanin.',
    'Copied. Paste it where you were asked to.',
  ],
  'copy-by-hand': [
    'No se ha podido copiar. Está seleccionado, para que lo copies tú.',
    'No s’ha pogut copiar. Està seleccionat, perquè el copiïs tu.',
    'It could not be copied. It is selected, for you to copy.',
  ],
  download: ['Descargar', 'Baixa', 'Download'],
  print: ['Imprimir', 'Imprimeix', 'Print'],
  close: ['Cerrar', 'Tanca', 'Close'],

  saving: ['Guardando tu nota…', 'Desant la teva nota…', 'Saving your mark…'],
  saved: [
    'Tu nota está guardada. Lo que juegues ahora no la cambia.',
    'La teva nota està desada. El que juguis ara no la canvia.',
    'Your mark is saved. What you play now does not change it.',
  ],
  'no-credit': [
    'Esto es solo para practicar: no se guarda ninguna nota.',
    'Això només és per practicar: no es desa cap nota.',
    'This is practice only: no mark is saved.',
  ],
  restarted: [
    'La actividad ha cambiado desde la última vez, así que empiezas de nuevo.',
    'L’activitat ha canviat des de l’última vegada, així que tornes a començar.',
    'The activity has changed since last time, so you start again.',
  ],
  'other-rules': [
    'Esta partida no cuenta. La nota es desde el nivel 1 y con las opciones del principio.',
    'Aquesta partida no compta. La nota és des del nivell 1 i amb les opcions del principi.',
    'This run does not count. The mark is from level 1, with the options as they were.',
  ],
  'no-platform': [
    'Sin conexión con la plataforma: tu nota no se guardará. Abre la actividad de nuevo, o juega y entrega tú el resultado.',
    'Sense connexió amb la plataforma: la nota no es desarà. Torna a obrir l’activitat, o juga i lliura tu el resultat.',
    'No connection to the platform: your mark will not be saved. Open the activity again, or play and hand in the result yourself.',
  ],
  'progress-unsaved': [
    'La plataforma no ha guardado tu avance. Comprueba la conexión y no cierres la ventana.',
    'La plataforma no ha desat el teu progrés. Comprova la connexió i no tanquis la finestra.',
    'The platform has not saved your progress. Check the connection, and keep this window open.',
  ],
  'mark-unsaved': [
    'La plataforma no ha guardado tu nota. Se sigue intentando: comprueba la conexión. Si no se guarda, entrega tú el resultado, o abre la actividad de nuevo y termínala.',
    'La plataforma no ha desat la teva nota. Es continua intentant: comprova la connexió. Si no es desa, lliura tu el resultat, o torna a obrir l’activitat i acaba-la.',
    'The platform has not saved your mark. This page keeps trying: check the connection. If it is not saved, hand in the result yourself, or open the activity again and finish it.',
  ],
} as const satisfies Record<string, readonly [string, string, string]>;

export type Message = keyof typeof MESSAGES;

export const translator = (lang: Language): Translate<Message> =>
  createTranslator(MESSAGES, { lang }).translate;
