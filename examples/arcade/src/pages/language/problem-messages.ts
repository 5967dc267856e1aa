/** What a player reads for each code of refusal, in Spanish, Catalan and English. */
export const problemMessages = {
  unavailable: [
    'El servidor no puede atenderte ahora. Prueba en un momento.',
    "El servidor no et pot atendre ara. Prova-ho d'aquí a un moment.",
    'The server cannot answer now. Try again in a moment.',
  ],
  'rate-limited': [
    'Demasiados intentos. Espera un poco.',
    'Massa intents. Espera una mica.',
    'Too many tries. Wait a little.',
  ],
  'invalid-input': [
    'Revisa lo que has escrito.',
    'Revisa el que has escrit.',
    'Check what you have typed.',
  ],
  'wrong-origin': [
    'Esta no es la dirección con la que se ha configurado el sitio.',
    "Aquesta no és l'adreça amb què s'ha configurat el lloc.",
    'This is not the address that the site is set up for.',
  ],
  'not-logged-in': [
    'Tu sesión ha terminado. Vuelve a entrar.',
    "La teva sessió s'ha acabat. Torna a entrar.",
    'You have been logged out. Log in again.',
  ],
  'email-taken': [
    'Ese correo ya tiene cuenta.',
    'Aquest correu ja té compte.',
    'That email already has an account.',
  ],
  'wrong-credentials': [
    'El correo o la contraseña no son correctos.',
    'El correu o la contrasenya no són correctes.',
    'The email or the password is wrong.',
  ],
  'wrong-password': [
    'La contraseña no es correcta.',
    'La contrasenya no és correcta.',
    'The password is wrong.',
  ],
  'no-mail': [
    'Este sitio no envía correos. Pide a quien lo administra un enlace para cambiar tu contraseña.',
    "Aquest lloc no envia correus. Demana a qui l'administra un enllaç per canviar la contrasenya.",
    'This site sends no mail. Ask whoever runs it for a link to change your password.',
  ],
  'invalid-token': [
    'Ese enlace está incompleto, ya se ha usado o ha caducado. Pide otro.',
    "Aquest enllaç és incomplet, ja s'ha fet servir o ha caducat. Demana'n un altre.",
    'That link is incomplete, used or expired. Ask for another.',
  ],
  'not-a-photo': [
    'Eso no es una foto JPEG, PNG o WebP.',
    'Això no és una foto JPEG, PNG o WebP.',
    'That is not a JPEG, PNG or WebP photo.',
  ],
  'photo-too-large': [
    'La foto pasa de 10 MB o de 110 megapíxeles.',
    'La foto passa de 10 MB o de 110 megapíxels.',
    'The photo is over 10 MB or 110 megapixels.',
  ],
  'no-such-room': [
    'No hay ninguna sala con ese código.',
    'No hi ha cap sala amb aquest codi.',
    'No room has that code.',
  ],
  'match-full': ['La sala está llena.', 'La sala és plena.', 'The room is full.'],
  'already-started': [
    'Esa partida ya ha empezado.',
    'Aquesta partida ja ha començat.',
    'That match has already started.',
  ],
  'game-over': [
    'Esa partida ya ha terminado.',
    "Aquesta partida ja s'ha acabat.",
    'That match is over.',
  ],
  'not-seated': [
    'No tienes sitio en esa partida.',
    'No tens lloc en aquesta partida.',
    'You have no seat in that match.',
  ],
  'too-many-moves': [
    'Has llegado al límite de jugadas de esta partida.',
    "Has arribat al límit de jugades d'aquesta partida.",
    "You have reached this game's limit of moves.",
  ],
  'rules-changed': [
    'Esa partida es de una versión anterior.',
    "Aquesta partida és d'una versió anterior.",
    'That game is from an earlier version.',
  ],
  offline: [
    'Sin conexión. Reconectando…',
    'Sense connexió. Reconnectant…',
    'Offline. Reconnecting…',
  ],
  'no-answer': [
    'El servidor no ha respondido. Comprueba la conexión y prueba otra vez.',
    'El servidor no ha respost. Comprova la connexió i torna-ho a provar.',
    'The server has not answered. Check your connection and try again.',
  ],
  unconfirmed: [
    'Tu jugada aún no está confirmada. Seguimos intentándolo…',
    'La teva jugada encara no està confirmada. Ho continuem intentant…',
    'Your move is not confirmed yet. Still trying…',
  ],
  busy: [
    'Está entrando mucha gente. Espera, que entrarás en cuanto se pueda…',
    'Està entrant molta gent. Espera, que entraràs tan aviat com es pugui…',
    'Many people are coming in. Wait, and you will be let in…',
  ],
  'wait-seconds': [
    'Demasiados intentos. Espera {n} s.',
    'Massa intents. Espera {n} s.',
    'Too many tries. Wait {n} s.',
  ],
  'wait-minutes': [
    'Demasiados intentos. Espera {n} minutos.',
    'Massa intents. Espera {n} minuts.',
    'Too many tries. Wait {n} minutes.',
  ],
  dropped: [
    'Has salido de la sala porque los demás te estaban esperando.',
    "Has sortit de la sala perquè els altres t'estaven esperant.",
    'You were taken out of the room because the others were waiting for you.',
  ],
  'other-player': [
    'No se ha hecho: este navegador tiene ahora otra sesión.',
    "No s'ha fet: aquest navegador ara té una altra sessió.",
    'That was not done: this browser now has another session.',
  ],
  'invalid-name': [
    'El nombre debe ser una línea de texto visible, de hasta {name} caracteres.',
    'El nom ha de ser una línia de text visible, de fins a {name} caràcters.',
    'The name must be one line of visible text, of up to {name} characters.',
  ],
  'invalid-email': [
    'El correo debe ser como nombre@ejemplo.es, sin acentos ni espacios.',
    'El correu ha de ser com nom@exemple.cat, sense accents ni espais.',
    'The email must be like name@example.com, without accents or spaces.',
  ],
  'invalid-password': [
    'La contraseña debe tener de {min} a {max} caracteres.',
    'La contrasenya ha de tenir de {min} a {max} caràcters.',
    'The password must have {min} to {max} characters.',
  ],
} as const;
