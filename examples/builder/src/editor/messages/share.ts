/** The ways to get a game to a class. */
export const shareMessages = {
  share: ['Llévalo a clase', 'Porta’l a classe', 'Take it to class'],
  project: ['Proyéctalo', 'Projecta’l', 'Project it'],
  'project-about': [
    'Para jugar todos juntos en la pizarra.',
    'Per jugar tots junts a la pissarra.',
    'To play all together on the board.',
  ],
  'project-open': ['Abrir en grande', 'Obre’l en gran', 'Open it large'],

  link: ['Enlace y código QR', 'Enllaç i codi QR', 'Link and QR code'],
  'link-about': [
    'Cada cual juega en su móvil u ordenador.',
    'Cadascú juga al seu mòbil o ordinador.',
    'Each pupil plays on a phone or a computer.',
  ],
  'link-label': ['Enlace', 'Enllaç', 'Link'],
  'link-from-file': [
    'Has abierto esta página desde un archivo, y sus enlaces no funcionarían en otro ordenador. Envía el archivo o el paquete SCORM.',
    'Has obert aquesta pàgina des d’un fitxer, i els seus enllaços no funcionarien en un altre ordinador. Envia el fitxer o el paquet SCORM.',
    'You have opened this page from a file, so its links would not work on another computer. Send the file or the SCORM package.',
  ],
  'link-local': [
    'Esta dirección solo funciona en este ordenador. Para otros aparatos, abre esta página con su dirección de la red.',
    'Aquesta adreça només funciona en aquest ordinador. Per a altres aparells, obre aquesta pàgina amb la seva adreça de la xarxa.',
    'This address works on this computer only. For other devices, open this page by its address on the network.',
  ],
  'link-local-help': [
    'Cómo abrirlo a los móviles',
    'Com obrir-lo als mòbils',
    'How to open it to phones',
  ],
  'link-too-long': [
    'La lista es demasiado larga para un enlace. Acórtala o envía el archivo.',
    'La llista és massa llarga per a un enllaç. Escurça-la o envia el fitxer.',
    'The list is too long for a link. Shorten it, or send the file.',
  ],
  'qr-too-long': [
    'La lista es demasiado larga para un código QR. El enlace sí funciona.',
    'La llista és massa llarga per a un codi QR. L’enllaç sí que funciona.',
    'The list is too long for a QR code. The link still works.',
  ],
  'qr-show': ['Mostrar el QR en grande', 'Mostra el QR en gran', 'Show the QR code large'],
  'dialog-qr': ['Código QR', 'Codi QR', 'QR code'],
  'qr-scan': [
    'Apunta con la cámara para jugar.',
    'Apunta-hi amb la càmera per jugar.',
    'Point your camera at it to play.',
  ],
  'qr-dense': [
    'La lista es larga y el código, muy fino: acércate para leerlo.',
    'La llista és llarga i el codi, molt fi: acosta-t’hi per llegir-lo.',
    'The list is long and the code is fine: come closer to scan it.',
  ],
  'qr-download': ['Descargar la imagen', 'Baixa la imatge', 'Download the picture'],

  race: ['Carrera en clase', 'Cursa a classe', 'Class race'],
  'race-about': [
    'Todos a la vez, con la clasificación en directo.',
    'Tots alhora, amb la classificació en directe.',
    'Everyone at once, with a live table.',
  ],
  'race-open': ['Preparar la carrera', 'Prepara la cursa', 'Set up the race'],
  'always-exercise': [
    'Aquí no hay juego libre: es un ejercicio con nota.',
    'Aquí no hi ha joc lliure: és un exercici amb nota.',
    'There is no free play here: it is an exercise with a mark.',
  ],
  'does-not-apply': [
    'Aquí no se aplica: {names}.',
    'Aquí no s’aplica: {names}.',
    'This does not apply here: {names}.',
  ],
  'race-too-long': [
    'La lista es demasiado larga para una carrera.',
    'La llista és massa llarga per a una cursa.',
    'The list is too long for a race.',
  ],

  scorm: [
    'Moodle u otra plataforma',
    'Moodle o una altra plataforma',
    'Moodle or another platform',
  ],
  'scorm-about': [
    'Un ejercicio cuya nota llega a tus calificaciones. Sube el .zip sin abrirlo.',
    'Un exercici amb una nota que arriba a les teves qualificacions. Puja el .zip sense obrir-lo.',
    'An exercise whose mark goes to your gradebook. Upload the .zip unopened.',
  ],
  'scorm-download': [
    'Descargar el paquete SCORM',
    'Baixa el paquet SCORM',
    'Download the SCORM package',
  ],
  'scorm-too-long': [
    'Un paquete SCORM admite hasta {n} palabras. Divide la lista.',
    'Un paquet SCORM admet fins a {n} paraules. Divideix la llista.',
    'A SCORM package takes up to {n} words. Split the list.',
  ],
  'pass-mark': ['Se aprueba con', 'S’aprova amb', 'Pass mark'],
  'pass-mark-none': ['Sin mínimo', 'Sense mínim', 'None'],
  'pass-mark-of': ['{n} de 100', '{n} de 100', '{n} out of 100'],

  file: ['Un archivo', 'Un fitxer', 'One file'],
  'file-about': [
    'Funciona sin internet, y puedes volver a abrirlo aquí.',
    'Funciona sense internet, i el pots tornar a obrir aquí.',
    'It works offline, and you can open it here again.',
  ],
  'file-no-dictionary': [
    'El archivo no puede llevar el diccionario catalán, así que acepta cualquier letra como palabra.',
    'El fitxer no pot dur el diccionari català, així que accepta qualsevol lletra com a paraula.',
    'The file cannot hold the Catalan dictionary, so it takes any letters as a guess.',
  ],
  'file-download': ['Descargar el archivo', 'Baixa el fitxer', 'Download the file'],
  preparing: ['Preparando…', 'Preparant…', 'Preparing…'],
  downloaded: [
    '«{name}» está en tus descargas.',
    '«{name}» és a les teves baixades.',
    '“{name}” is in your downloads.',
  ],
  'download-failed': [
    'No se ha podido preparar. Comprueba la conexión y vuelve a intentarlo.',
    'No s’ha pogut preparar. Comprova la connexió i torna-ho a provar.',
    'It could not be made. Check the connection and try again.',
  ],

  markup: [
    'HTML para tu web o tu blog',
    'HTML per al teu web o blog',
    'HTML for your site or blog',
  ],
  iframe: ['Código del iframe', 'Codi de l’iframe', 'Iframe code'],
  'iframe-about': [
    'Un iframe, que casi todos los editores aceptan:',
    'Un iframe, que gairebé tots els editors accepten:',
    'An iframe, which most editors accept:',
  ],
  snippet: ['Código con script', 'Codi amb script', 'Script code'],
  'snippet-about': [
    'Con un script, si tu web los admite:',
    'Amb un script, si el teu web n’admet:',
    'With a script, if your site allows them:',
  ],
  copy: ['Copiar', 'Copia', 'Copy'],
  copied: ['Copiado.', 'Copiat.', 'Copied.'],
  'copy-by-hand': [
    'Está seleccionado: cópialo con Ctrl+C o con el menú.',
    'Està seleccionat: copia-ho amb Ctrl+C o amb el menú.',
    'It is selected: copy it with Ctrl+C or from the menu.',
  ],
} as const;
