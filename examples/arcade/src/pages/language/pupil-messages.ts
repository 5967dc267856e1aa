/** A class race as a pupil has it, in Spanish, Catalan and English. */
export const pupilMessages = {
  join: ['Entrar en una sala', 'Entra en una sala', 'Join a room'],
  'another-code': ['Otro código', 'Un altre codi', 'Another code'],
  cancel: ['Cancelar', 'Cancel·la', 'Cancel'],
  nickname: ['Apodo', 'Sobrenom', 'Nickname'],
  'nickname-hint': [
    'Lo verá toda la clase. Elige uno por el que tu profe te reconozca.',
    "El veurà tota la classe. Tria'n un que el teu profe reconegui.",
    'The whole class will see it. Choose one that your teacher will know you by.',
  ],
  'change-nickname': ['Cambiar de apodo', 'Canvia de sobrenom', 'Change nickname'],
  'you-are-in': ['¡Ya estás dentro, {name}!', 'Ja ets dins, {name}!', 'You are in, {name}!'],
  'wait-for-teacher': [
    'Espera a que tu profe dé la salida.',
    'Espera que el teu profe doni la sortida.',
    'Wait for your teacher to start the race.',
  ],
  'starts-in': ['Empieza en', 'Comença en', 'Starting in'],
  'playing-as': ['Juegas como', 'Jugues com a', 'You are playing as'],
  'someone-else': ['Soy otra persona', 'Soc una altra persona', 'I am someone else'],
  'hand-over-warning': [
    'Lo que ha hecho {name} se guarda, pero ya no podrá seguir jugando.',
    'El que ha fet {name} es desa, però ja no podrà continuar jugant.',
    'What {name} has done is kept, but they cannot play on.',
  ],
  'hand-over-leaves': [
    '{name} sale de la sala.',
    '{name} surt de la sala.',
    '{name} leaves the room.',
  ],
  'hand-over-logs-out': [
    'Se cierra su sesión.',
    'Es tanca la seva sessió.',
    'They are logged out.',
  ],
  'done-of': ['Hechas: {n} de {total}', 'Fetes: {n} de {total}', 'Done: {n} of {total}'],
  'words-got': ['palabras acertadas', 'paraules encertades', 'words got'],
  'levels-got': ['niveles superados', 'nivells superats', 'levels cleared'],
  'word-got': ['Acertada', 'Encertada', 'Got'],
  'word-missed': ['Fallada', 'Fallada', 'Missed'],
  'wait-for-others': [
    '¡Has terminado! Espera al resto para ver tu puesto.',
    'Has acabat! Espera la resta per veure el teu lloc.',
    'You have finished! Wait for the others to see your place.',
  ],
  'place-in-class': ['Puesto {place} de {n}', 'Lloc {place} de {n}', 'Place {place} of {n}'],
  'race-over': ['La carrera ha terminado', "La cursa s'ha acabat", 'The race is over'],
  'still-racing': [
    'Estás en una carrera de {game} en la sala {code}.',
    'Ets en una cursa de {game} a la sala {code}.',
    'You are in a {game} race in room {code}.',
  ],
} as const;
