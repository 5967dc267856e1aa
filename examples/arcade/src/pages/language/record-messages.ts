/** Rankings, ratings and history, in Spanish, Catalan and English. */
export const recordMessages = {
  rankings: ['Clasificación', 'Classificació', 'Rankings'],
  rating: ['Valoración', 'Valoració', 'Rating'],
  'about-best': [
    'La mejor partida de cada cual, con las reglas normales.',
    'La millor partida de cadascú, amb les regles normals.',
    "Each player's best game, with the default rules.",
  ],
  'about-rating': [
    'Sube y baja con las partidas entre jugadores con cuenta.',
    'Puja i baixa amb les partides entre jugadors amb compte.',
    'It rises and falls with matches between registered players.',
  ],
  place: ['Puesto', 'Lloc', 'Place'],
  player: ['Jugador', 'Jugador', 'Player'],
  points: ['Puntos', 'Punts', 'Points'],
  'your-place': [
    'Tu puesto: {place} · Puntos: {score}',
    'El teu lloc: {place} · Punts: {score}',
    'Your place: {place} · Points: {score}',
  ],
  'no-place': [
    'Aún no estás en esta clasificación.',
    'Encara no ets en aquesta classificació.',
    'You are not in this ranking yet.',
  ],
  'nobody-yet': [
    'Aquí no hay nadie todavía.',
    'Aquí encara no hi ha ningú.',
    'Nobody is here yet.',
  ],
  pages: ['Páginas', 'Pàgines', 'Pages'],
  page: ['Página {n}', 'Pàgina {n}', 'Page {n}'],
  previous: ['Anterior', 'Anterior', 'Previous'],
  next: ['Siguiente', 'Següent', 'Next'],
  'rated-matches': ['Partidas puntuadas: {n}', 'Partides puntuades: {n}', 'Rated matches: {n}'],
  'rating-public': [
    'Mi valoración es pública',
    'La meva valoració és pública',
    'My rating is public',
  ],
  'rating-public-hint': [
    'Si no, solo la ves tú y no sale en la clasificación.',
    'Si no, només la veus tu i no surt a la classificació.',
    'Otherwise only you see it, and it is in no ranking.',
  ],
  'rating-chart': [
    'Valoración: de {from} a {to}, con un mínimo de {low} y un máximo de {high}.',
    'Valoració: de {from} a {to}, amb un mínim de {low} i un màxim de {high}.',
    'Rating: from {from} to {to}, with a low of {low} and a high of {high}.',
  ],
  history: ['Historial', 'Historial', 'History'],
  'no-games': [
    'Aún no has terminado ninguna partida.',
    'Encara no has acabat cap partida.',
    'You have not finished a game yet.',
  ],
  'n-points': ['Puntos: {n}', 'Punts: {n}', 'Points: {n}'],
  'place-of': ['Puesto {place} de {n}', 'Lloc {place} de {n}', 'Place {place} of {n}'],
  left: ['Abandonada', 'Abandonada', 'Left'],
  draw: ['Empate', 'Empat', 'Draw'],
  unranked: ['No puntúa', 'No puntua', 'Unranked'],
  'rating-is-private': [
    'Tu valoración es privada, y por eso no sale aquí.',
    'La teva valoració és privada, i per això no surt aquí.',
    'Your rating is private, so it is not listed here.',
  ],
} as const;
