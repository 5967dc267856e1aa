import type { WordListErrorReason, WordListWarningReason } from '@recreo/core/word-list';
import type { Catalogue } from '../language/language.js';

/** The keys of what is said about a word list: each of the reader's reasons, and a few more. */
export type SentenceKey = `list-${
  | WordListWarningReason
  | WordListErrorReason
  | 'unreachable'
  | 'workbook'
  | 'no-answers'
  | 'line'
  | 'sheet'
  | 'sheet-row'}`;

/** What a list's author is told, in Spanish, Catalan and English: what happened, and what to do. */
export const listMessages: Catalogue<SentenceKey> = {
  'list-line': ['Línea {line}: {text}', 'Línia {line}: {text}', 'Line {line}: {text}'],
  'list-sheet': ['Hoja «{sheet}»: {text}', 'Full «{sheet}»: {text}', 'Sheet “{sheet}”: {text}'],
  'list-sheet-row': [
    'Hoja «{sheet}», fila {line}: {text}',
    'Full «{sheet}», fila {line}: {text}',
    'Sheet “{sheet}”, row {line}: {text}',
  ],

  'list-repeated': [
    '«{entry}» está repetida y se omite.',
    '«{entry}» està repetida i s’omet.',
    '“{entry}” is repeated, and is left out.',
  ],
  'list-too-long': [
    '«{entry}» se omite: la palabra o su tema pasan de {max} caracteres.',
    '«{entry}» s’omet: la paraula o el seu tema passen de {max} caràcters.',
    '“{entry}” is left out: the word or its theme is over {max} characters.',
  ],
  'list-damaged': [
    '«{entry}» se omite: tiene un salto de línea o un carácter dañado. Si son los acentos, guarda el archivo como CSV UTF-8.',
    '«{entry}» s’omet: té un salt de línia o un caràcter malmès. Si són els accents, desa el fitxer com a CSV UTF-8.',
    '“{entry}” is left out: it has a line break or a damaged character. If that is an accent, save the file as CSV UTF-8.',
  ],
  'list-prose': [
    '«{entry}» parece un comentario y se omite.',
    '«{entry}» sembla un comentari i s’omet.',
    '“{entry}” looks like a remark, and is left out.',
  ],
  'list-odd-clue': [
    'Junto a «{entry}» hay código o un error de la hoja de cálculo: «{clue}».',
    'Al costat de «{entry}» hi ha codi o un error del full de càlcul: «{clue}».',
    'Beside “{entry}” there is markup or a spreadsheet’s error: “{clue}”.',
  ],
  'list-out-of-order': [
    '«{entry}» se lee como {date}, y rompe el orden de las demás fechas.',
    '«{entry}» es llegeix com a {date}, i trenca l’ordre de les altres dates.',
    '“{entry}” is read as {date}, which breaks the order of the other dates.',
  ],
  'list-wrong-weekday': [
    'El {date} no cae en «{entry}». Se usa la fecha.',
    'El {date} no cau en «{entry}». Es fa servir la data.',
    '{date} does not fall on “{entry}”. The date is used.',
  ],
  'list-no-letters': [
    '«{entry}» se omite: no tiene ninguna letra que adivinar.',
    '«{entry}» s’omet: no té cap lletra per endevinar.',
    '“{entry}” is left out: it has no letter to guess.',
  ],
  'list-no-word': ['Falta la palabra.', 'Hi falta la paraula.', 'The word is missing.'],
  'list-not-one-word': [
    '«{entry}» se omite: Wordle necesita una sola palabra de hasta {max} letras, sin cifras ni signos.',
    '«{entry}» s’omet: Wordle necessita una sola paraula de fins a {max} lletres, sense xifres ni signes.',
    '“{entry}” is left out: Wordle needs one word of up to {max} letters, with no digits or signs.',
  ],
  'list-above-header': [
    '«{entry}» se omite: está encima de la cabecera.',
    '«{entry}» s’omet: és a sobre de la capçalera.',
    '“{entry}” is left out: it is above the header.',
  ],
  'list-unread-columns': [
    'Columnas sin usar: «{entry}». Se usan las que se llaman Palabra, Pista y Tema.',
    'Columnes sense fer servir: «{entry}». Es fan servir les que es diuen Paraula, Pista i Tema.',
    'Columns not used: “{entry}”. Those named Word, Clue and Theme are used.',
  ],
  'list-title': [
    '«{entry}» parece un título y se omite.',
    '«{entry}» sembla un títol i s’omet.',
    '“{entry}” looks like a title, and is left out.',
  ],
  'list-damaged-clue': [
    'La pista de «{entry}» se omite: tiene un carácter dañado.',
    'La pista de «{entry}» s’omet: té un caràcter malmès.',
    'The clue of “{entry}” is left out: it has a damaged character.',
  ],
  'list-hidden-sheet': [
    'Está oculta y se omite.',
    'Està amagat i s’omet.',
    'It is hidden, and is left out.',
  ],
  'list-unread-sheet': [
    'No parece una lista y se omite. Si lo es, ponle la cabecera Palabra.',
    'No sembla una llista i s’omet. Si ho és, posa-hi la capçalera Paraula.',
    'It does not look like a list, and is left out. If it is one, give it the header Word.',
  ],
  'list-no-value': [
    'Una fórmula no tiene resultado («{entry}») y se deja en blanco.',
    'Una fórmula no té resultat («{entry}») i es deixa en blanc.',
    'A formula has no result (“{entry}”), and is left blank.',
  ],
  'list-more': [
    'Y {n} aviso más.|Y {n} avisos más.',
    'I {n} avís més.|I {n} avisos més.',
    'And {n} more warning.|And {n} more warnings.',
  ],
  'list-no-theme': ['«{entry}» no tiene tema.', '«{entry}» no té tema.', '“{entry}” has no theme.'],
  'list-not-a-word': [
    '«{entry}» se juega tal cual, pero quizá no sea una palabra.',
    '«{entry}» es juga tal com està, però potser no és una paraula.',
    '“{entry}” is played as it is, but may not be a word.',
  ],
  'list-extra-cells': [
    'La fila de «{entry}» tiene más celdas que la cabecera. Si un texto lleva comas, ponlo entre comillas.',
    'La fila de «{entry}» té més cel·les que la capçalera. Si un text porta comes, posa’l entre cometes.',
    'The row of “{entry}” has more cells than the header. If a text has commas, put it in quotes.',
  ],
  'list-assumed-header': [
    '«{entry}» se toma por la cabecera. Se juegan las palabras de «{word}».',
    '«{entry}» es pren per la capçalera. Es juguen les paraules de «{word}».',
    '“{entry}” is taken for the header. The words under “{word}” are played.',
  ],
  'list-assumed-clues': [
    '«{entry}» se toma por la palabra y «{clue}» por su pista, igual que en las líneas parecidas.',
    '«{entry}» es pren per la paraula i «{clue}» per la pista, igual que a les línies semblants.',
    '“{entry}” is taken for the word and “{clue}” for its clue, as in lines like it.',
  ],
  'list-assumed-phrases': [
    'Las líneas con comas, como «{entry}», se juegan enteras.',
    'Les línies amb comes, com «{entry}», es juguen senceres.',
    'Lines with commas, such as “{entry}”, are played whole.',
  ],
  'list-assumed-numbering': [
    'Se quita la numeración: de «{entry}» se juega «{word}».',
    'Es treu la numeració: de «{entry}» es juga «{word}».',
    'The numbering is dropped: “{entry}” is played as “{word}”.',
  ],
  'list-assumed-theme': [
    '«{entry}» se toma por el tema de las palabras que siguen.',
    '«{entry}» es pren pel tema de les paraules que segueixen.',
    '“{entry}” is taken for the theme of the words that follow.',
  ],
  'list-maybe-heading': [
    '«{entry}» se juega como palabra. Si es un título o un tema, quítalo o usa una columna Tema.',
    '«{entry}» es juga com a paraula. Si és un títol o un tema, treu-lo o fes servir una columna Tema.',
    '“{entry}” is played as a word. If it is a title or a theme, remove it or use a Theme column.',
  ],
  'list-no-clue': [
    '«{entry}» se juega como palabra, sin pista.',
    '«{entry}» es juga com a paraula, sense pista.',
    '“{entry}” is played as a word, with no clue.',
  ],
  'list-long-clue': [
    'La pista de «{entry}» se corta a {max} caracteres.',
    'La pista de «{entry}» es talla a {max} caràcters.',
    'The clue of “{entry}” is cut to {max} characters.',
  ],
  'list-note': [
    'De «{entry}» se juega «{word}». Las notas como esta van con la pista.',
    'De «{entry}» es juga «{word}». Les notes com aquesta van amb la pista.',
    '“{entry}” is played as “{word}”. Notes such as this one go with the clue.',
  ],
  'list-shortened': [
    'De «{entry}» se juega «{word}».',
    'De «{entry}» es juga «{word}».',
    '“{entry}” is played as “{word}”.',
  ],
  'list-true-or-false': [
    'Una celda es un valor lógico y se lee «{entry}». Para que sea texto, empiézala con un apóstrofo.',
    'Una cel·la és un valor lògic i es llegeix «{entry}». Perquè sigui text, comença-la amb un apòstrof.',
    'A cell is a logical value, and is read as “{entry}”. To make it text, start it with an apostrophe.',
  ],
  'list-no-date': [
    '«{entry}» se omite: no tiene fecha.',
    '«{entry}» s’omet: no té data.',
    '“{entry}” is left out: it has no date.',
  ],
  'list-bad-date': [
    '«{entry}» se omite: no es una fecha válida. Escríbela como 31/01/2027 o 2027-01-31.',
    '«{entry}» s’omet: no és una data vàlida. Escriu-la com 31/01/2027 o 2027-01-31.',
    '“{entry}” is left out: it is not a valid date. Write it as 31/01/2027 or 2027-01-31.',
  ],
  'list-repeated-date': [
    '«{entry}» se omite: el {date} ya tiene «{word}».',
    '«{entry}» s’omet: el {date} ja té «{word}».',
    '“{entry}” is left out: {date} already has “{word}”.',
  ],
  'list-repeated-word': [
    '«{entry}» también es la palabra del {date}.',
    '«{entry}» també és la paraula del {date}.',
    '“{entry}” is also the word of {date}.',
  ],
  'list-date-order': [
    '«{entry}» se lee con el día delante, como {date}. Si no es así, escribe las fechas como 2027-01-31.',
    '«{entry}» es llegeix amb el dia davant, com a {date}. Si no és així, escriu les dates com 2027-01-31.',
    '“{entry}” is read with the day first, as {date}. If that is wrong, write the dates as 2027-01-31.',
  ],
  'list-date-number': [
    'El número «{entry}» se lee como la fecha {date}, y así los demás.',
    'El número «{entry}» es llegeix com la data {date}, i així els altres.',
    'The number “{entry}” is read as the date {date}, and so on.',
  ],
  'list-unread-notes': [
    'Columnas sin usar: «{entry}». Las notas se leen de la primera que se llama Nota o Pista.',
    'Columnes sense fer servir: «{entry}». Les notes es llegeixen de la primera que es diu Nota o Pista.',
    'Columns not used: “{entry}”. Notes are read from the first one named Note or Clue.',
  ],

  'list-empty': [
    'No hay ninguna palabra que se pueda jugar. Pon una por línea.',
    'No hi ha cap paraula que es pugui jugar. Posa’n una per línia.',
    'There is no word that can be played. Put one a line.',
  ],
  'list-unknown-columns': [
    'No queda claro qué hay en cada columna. Pon encima sus nombres: Palabra, Pista, Tema. Si todo son palabras, pon una por línea.',
    'No queda clar què hi ha a cada columna. Posa-hi a sobre els noms: Paraula, Pista, Tema. Si tot són paraules, posa’n una per línia.',
    'It is not clear what each column holds. Put their names on top: Word, Clue, Theme. If all are words, put one a line.',
  ],
  'list-two-columns': [
    'Dos columnas significan lo mismo. Cambia el nombre de una.',
    'Dues columnes volen dir el mateix. Canvia el nom d’una.',
    'Two columns mean the same. Rename one.',
  ],
  'list-missing-column': [
    'No existe la columna «{column}».',
    'No existeix la columna «{column}».',
    'There is no column “{column}”.',
  ],
  'list-themes-or-clues': [
    'Pueden ser temas con sus palabras, o palabras con sus pistas. Si son temas, escribe cada uno en su línea, con dos puntos, y debajo una palabra por línea. Si son pistas, pon encima «Palabra: Pista».',
    'Poden ser temes amb les seves paraules, o paraules amb les seves pistes. Si són temes, escriu cadascun a la seva línia, amb dos punts, i a sota una paraula per línia. Si són pistes, posa a sobre «Paraula: Pista».',
    'These may be themes with their words, or words with their clues. If they are themes, put each on its own line, with a colon, and one word a line under it. If they are clues, put “Word: Clue” on top.',
  ],
  'list-unknown-separator': [
    'Casi todas las líneas llevan «{separator}». Si separa la palabra de su pista, cámbialo por dos puntos.',
    'Gairebé totes les línies porten «{separator}». Si separa la paraula de la pista, canvia’l per dos punts.',
    'Most lines have “{separator}”. If it separates a word from its clue, change it to a colon.',
  ],
  'list-open-quote': [
    'Hay unas comillas que no se cierran al final de su celda. Ciérralas o quítalas.',
    'Hi ha unes cometes que no es tanquen al final de la cel·la. Tanca-les o treu-les.',
    'A quote does not close at the end of its cell. Close or remove it.',
  ],
  'list-not-text': [
    'No es un archivo de texto. Guárdalo como CSV UTF-8.',
    'No és un fitxer de text. Desa’l com a CSV UTF-8.',
    'That is not a text file. Save it as CSV UTF-8.',
  ],
  'list-not-workbook': [
    'No es una hoja de cálculo .xlsx u .ods, o tiene contraseña. Guárdala como .xlsx, sin contraseña.',
    'No és un full de càlcul .xlsx o .ods, o té contrasenya. Desa’l com a .xlsx, sense contrasenya.',
    'That is not an .xlsx or .ods spreadsheet, or it has a password. Save it as .xlsx, without one.',
  ],
  'list-damaged-workbook': [
    'El archivo está dañado. Ábrelo y guárdalo de nuevo.',
    'El fitxer està malmès. Obre’l i torna’l a desar.',
    'The file is damaged. Open it and save it again.',
  ],
  'list-too-many-bytes': [
    'El contenido pasa de {max} MB. Divide la lista.',
    'El contingut passa de {max} MB. Divideix la llista.',
    'The contents are over {max} MB. Split the list.',
  ],
  'list-too-many-words': [
    'Hay más de {max} palabras. Divide la lista.',
    'Hi ha més de {max} paraules. Divideix la llista.',
    'There are over {max} words. Split the list.',
  ],
  'list-too-many-cells': [
    'Hay más de {max} celdas. Divide la lista.',
    'Hi ha més de {max} cel·les. Divideix la llista.',
    'There are over {max} cells. Split the list.',
  ],
  'list-no-days': [
    'No hay ningún día que se pueda jugar. Pon en cada fila una fecha con su año y una palabra: 31/01/2027;gatos.',
    'No hi ha cap dia que es pugui jugar. Posa a cada fila una data amb l’any i una paraula: 31/01/2027;gossa.',
    'There is no day that can be played. Put a date with its year and a word in each row: 31/01/2027;horse.',
  ],
  'list-calendar-columns': [
    'No queda claro qué hay en cada columna. Pon encima sus nombres, una vez cada uno: Fecha, Palabra, Nota.',
    'No queda clar què hi ha a cada columna. Posa-hi a sobre els noms, un cop cadascun: Data, Paraula, Nota.',
    'It is not clear what each column holds. Put their names above them, each once: Date, Word, Note.',
  ],
  'list-month-first': [
    '«{date}» lleva el mes antes del día. Escribe las fechas como 31/01/2027 o 2027-01-31.',
    '«{date}» porta el mes abans del dia. Escriu les dates com 31/01/2027 o 2027-01-31.',
    '“{date}” has the month before the day. Write the dates as 31/01/2027 or 2027-01-31.',
  ],
  'list-workbook': [
    'El juego no lee hojas de cálculo. Guárdala como CSV UTF-8, o ábrela en «Crea tu juego», de Recreo.',
    'El joc no llegeix fulls de càlcul. Desa’l com a CSV UTF-8, o obre’l a «Crea el teu joc», de Recreo.',
    'The game reads no spreadsheets. Save it as CSV UTF-8, or open it in Recreo’s “Build your game”.',
  ],
  'list-no-answers': [
    'No hay ninguna palabra suelta. Wordle no admite frases, cifras ni signos.',
    'No hi ha cap paraula solta. Wordle no admet frases, xifres ni signes.',
    'There is no single word. Wordle takes no phrases, digits or signs.',
  ],
  'list-unreachable': [
    'No se ha podido descargar la lista. Comprueba la conexión y la dirección.',
    'No s’ha pogut baixar la llista. Comprova la connexió i l’adreça.',
    'The list could not be downloaded. Check the connection and the address.',
  ],
};

/** The keys of the sentences about a word list, which load with its reader. */
export type ListKey = keyof typeof listMessages;
