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
  'invalid-token': [
    'Ese enlace ya se ha usado o ha caducado.',
    "Aquest enllaç ja s'ha fet servir o ha caducat.",
    'That link is used or has expired.',
  ],
  'not-a-photo': [
    'Eso no es una foto JPEG, PNG o WebP.',
    'Això no és una foto JPEG, PNG o WebP.',
    'That is not a JPEG, PNG or WebP photo.',
  ],
  'photo-too-large': [
    'La foto pasa de 10 MB o de 64 megapíxeles.',
    'La foto passa de 10 MB o de 64 megapíxels.',
    'The photo is over 10 MB or 64 megapixels.',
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
} as const;
