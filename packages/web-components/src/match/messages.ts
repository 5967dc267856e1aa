import { boardMessages } from '../games.js';

/** What `<recreo-match>` says, in Spanish, Catalan and English. */
export const matchMessages = {
  ...boardMessages,
  'waiting-room': ['Sala de espera', 'Sala d’espera', 'Waiting room'],
  players: ['Jugadores', 'Jugadors', 'Players'],
  you: ['tú', 'tu', 'you'],
  join: ['Entrar', 'Entra', 'Join'],
  leave: ['Salir', 'Surt', 'Leave'],
  'i-am-ready': ['¡Listo!', 'A punt!', 'I’m ready'],
  'not-yet': ['Todavía no', 'Encara no', 'Not yet'],
  'is-ready': ['listo', 'a punt', 'ready'],
  'is-waiting': ['esperando', 'esperant', 'waiting'],
  'is-playing': ['jugando', 'jugant', 'playing'],
  'is-out': ['ha terminado', 'ha acabat', 'finished'],
  'is-away': ['ausente', 'absent', 'away'],
  'is-back': ['ha vuelto', 'ha tornat', 'back'],
  'has-joined': ['ha entrado', 'ha entrat', 'joined'],
  'has-left': ['se ha ido', 'ha marxat', 'left'],
  'need-players': [
    'Falta {n} jugador|Faltan {n} jugadores',
    'Falta {n} jugador|Falten {n} jugadors',
    '{n} more player needed|{n} more players needed',
  ],
  'need-ready': [
    'Empieza cuando todos estén listos',
    'Comença quan tothom estigui a punt',
    'It starts when everyone is ready',
  ],
  'time-per-level': ['Por nivel', 'Per nivell', 'Per level'],
  'match-time': ['Partida', 'Partida', 'Match'],
  'starts-in': ['Empieza en', 'Comença en', 'Starting in'],
  'match-full': ['La sala está llena', 'La sala és plena', 'The room is full'],
  'already-started': [
    'La partida ya ha empezado',
    'La partida ja ha començat',
    'The match has begun',
  ],
  'your-place': ['Puesto {place} de {n}', 'Lloc {place} de {n}', 'Place {place} of {n}'],
  provisional: [
    'Provisional: aún hay gente jugando',
    'Provisional: encara hi ha gent jugant',
    'Provisional: others are still playing',
  ],
  'you-won': ['¡Has ganado!', 'Has guanyat!', 'You won!'],
  draw: ['Empate', 'Empat', 'A draw'],
  'draw-rule': ['Nadie ha superado nada.', 'Ningú no ha superat res.', 'Nobody cleared anything.'],
  'places-rule': [
    'Gana quien supera más, sin contar los puntos. Desempatan no abandonar, los errores y el tiempo.',
    'Guanya qui supera més, sense comptar els punts. Desempaten no abandonar, els errors i el temps.',
    'Most cleared wins, whatever the points. Ties go by staying in, then errors, then time.',
  ],
  'errors-made': ['{n} error|{n} errores', '{n} error|{n} errors', '{n} error|{n} errors'],
  'final-places': ['Clasificación final', 'Classificació final', 'Final positions'],
  'rating-change': ['Valoración: {change}', 'Valoració: {change}', 'Rating: {change}'],
} as const;

/** The keys of the messages of `<recreo-match>`. */
export type MatchKey = keyof typeof matchMessages;
