// The pages of a site on which a player has left data, and what the player sees on coming back.
import { pageWith, visitor } from '../visitor.js';

/** When the player comes back: the day of puzzle 14. */
const RETURN = '2026-01-15T20:00Z';

const FILES = {
  '/vocabulario.csv': 'Palabra;Tema\ngato;Animales\noso polar;Animales\npiña;Frutas\nlimón;Frutas',
  '/respuestas.txt': 'árbol\nnieve\ncañón\nplaya',
  '/calendario.csv': 'Fecha;Palabra;Nota\n14/1/2026;Ávila;Murallas\n15/1/2026;Quijote;Mancha',
};

const pick = (figures, ...names) => Object.fromEntries(names.map((name) => [name, figures[name]]));

const checked = async ({ role }, kind, ...names) => {
  const states = await Promise.all(names.map((name) => role(kind, name).isChecked()));
  return names.filter((_, index) => states[index]);
};

async function wordleBoard({ part }) {
  await part('board').waitFor();
  const tiles = await part('board')
    .locator('[part~=tile]')
    .evaluateAll((all) =>
      all.flatMap((tile) =>
        ['correct', 'present', 'absent']
          .filter((mark) => tile.part.contains(mark))
          .map((mark) => `${tile.textContent.trim()}:${mark}`),
      ),
    );
  return { title: await part('title').first().innerText(), tiles: tiles.join(' ') };
}

async function statistics({ press, figures, texts, part }) {
  await press('Estadísticas');
  await part('chart').waitFor();
  const shown = {
    ...pick(await figures(), 'Partidas', 'Victorias', 'Racha', 'Mejor'),
    tries: await texts(part('chart').getByRole('listitem')),
  };
  await press('Volver');
  return shown;
}

const wordle = async (player) => ({
  board: await wordleBoard(player),
  statistics: await statistics(player),
});

async function todaysWordle(player) {
  await player.press('Partidas', 'Palabra del día');
  return wordle(player);
}

async function newspaperWordle(player, { word }) {
  const { press, role, enter, texts, part } = player;
  const shown = {
    isMuted: await role('button', 'Activar el sonido').isVisible(),
    free: await wordle(player),
  };
  // Hard mode refuses a guess that drops the letters found.
  await enter('nunca');
  shown.afterEasyGuess = await wordleBoard(player);
  for (let letter = 0; letter < 5; letter++) await player.page.keyboard.press('Backspace');
  await enter(word);
  shown.finished = await wordle(player);

  await press('Partidas');
  shown.mode = await checked(player, 'radio', 'Normal', 'Difícil', 'Ultra');
  for (const mark of ['acertada', 'fallada'])
    shown[mark] = await texts(role('button', new RegExp(mark)));
  await press('Palabra del día');
  shown.today = await wordle(player);
  for (const day of [5, 10]) {
    await press('Partidas', new RegExp(`n\\.º ${day},`));
    shown[`day ${day}`] = await wordleBoard(player);
    await part('result').waitFor();
  }
  return shown;
}

async function topTen({ press, part, texts }) {
  await press('Puntuaciones');
  await part('scores').waitFor();
  const scores = await texts(part('scores').getByRole('listitem'));
  await press('Volver');
  return scores;
}

async function hangmanRun(player, { word }) {
  const { press, part, texts, marked, figures, enter } = player;
  await press('Continuar');
  const slots = await texts(part('slot'));
  const keys = await texts(part('key'));
  const shown = {
    slots: slots.map((slot) => slot || '_').join(''),
    misses: (await marked('key', 'miss')).map((index) => keys[index]).sort(),
    usedJokers: await marked('joker', 'used'),
    ...(await figures(part('time'))),
    ...(await figures(part('score'))),
  };
  await enter(...new Set(word.replaceAll(' ', '')));
  return { ...shown, won: await figures(part('result')) };
}

async function hangmanWithMoreTime(player) {
  const time = await checked(player, 'radio', 'Normal', 'Triple', 'Sin límite');
  const scores = await topTen(player);
  await player.press('Jugar');
  await player.enter('x', '');
  return { time, scores, nickname: await player.role('textbox', 'Tu apodo').inputValue() };
}

async function memoryChoices(player) {
  await player.press('Elegir nivel');
  const levels = await player
    .role('button', /mejor/)
    .evaluateAll((buttons) => buttons.map(({ title }) => title));
  const options = ['Colores', 'Formas', 'A la vez', 'En orden', 'Normal', 'Lento'];
  return {
    chosen: await checked(player, 'radio', ...options),
    isPractice: await player.role('checkbox', /Práctica/).isChecked(),
    levels,
  };
}

async function memoryRun(player, { cells }) {
  const { press, part, figures, marked, texts, tap } = player;
  await press('Continuar');
  const shown = {
    status: await figures(part('status')),
    found: await marked('cell', 'found'),
    missed: await marked('cell', 'missed'),
  };
  for (const cell of cells) await tap(part('cell').nth(cell));
  await part('summary').waitFor();
  await press('Terminar');
  await part('result').waitFor();
  shown.totals = await figures(part('result'));
  shown.runs = await texts(part('chart').getByRole('listitem'));
  await press('Menú');
  return { ...shown, ...(await memoryChoices(player)) };
}

/** Each word's clue is the word itself, after a `=`. */
const LESSON = ['sol', 'luna', 'marte'].map((word) => `${word}: =${word}`).join('&#10;');

/** Gets the word in play of an exercise on `LESSON`. */
export async function solveClue({ part, enter }) {
  await enter((await part('clue').innerText()).split('=')[1].trim());
}

async function exerciseEnd({ part }) {
  await part('mark').waitFor();
  return (await part('result').innerText()).replace(/\s+/g, ' ');
}

/** Finishes an exercise or a retry that was left at its last word. */
const exercise = (game) => async (player) => {
  if (game === 'hangman') await player.press('Continuar');
  const board = game === 'wordle' ? await wordleBoard(player) : await player.marked('key', 'miss');
  await solveClue(player);
  if (game === 'wordle') await player.enter('');
  return { board, end: await exerciseEnd(player) };
};

async function exerciseWithTopTen(player) {
  const shown = await exercise('hangman')(player);
  await player.press('Menú');
  return { ...shown, scores: await topTen(player) };
}

async function calendarWordle(player) {
  const today = await wordle(player);
  await player.press('Partidas', /n\.º 13,/);
  return {
    today,
    yesterday: await wordleBoard(player),
    note: await player.part('clue').innerText(),
  };
}

const inExercise = (game, id, more = '') =>
  `<recreo-${game} id="${id}" words="${LESSON}" draw="every-word" ${more}></recreo-${game}>`;

/**
 * Each page's markup, and `look(player, secret)`, which reads what it shows. With the `secret` of a
 * game that was left half-played, it finishes that too.
 */
export const PAGES = {
  'wordle-daily': { markup: '<recreo-wordle daily coach></recreo-wordle>', look: newspaperWordle },
  'wordle-own-words': {
    markup: '<recreo-wordle daily words="gatos, luces, camión, niñez"></recreo-wordle>',
    look: todaysWordle,
  },
  'wordle-own-file': {
    markup: '<recreo-wordle id="aula" src="/respuestas.txt" mode="hard"></recreo-wordle>',
    look: wordle,
  },
  'wordle-editor': {
    markup: '<recreo-wordle answer="cañón" puzzle="212" accents="strict"></recreo-wordle>',
    look: wordle,
  },
  'hangman-built-in': { markup: '<recreo-hangman></recreo-hangman>', look: topTen },
  'hangman-one-theme': {
    markup: '<recreo-hangman theme="animals" rounds="2"></recreo-hangman>',
    look: topTen,
  },
  'hangman-own-words': {
    markup: '<recreo-hangman words="sol, luna, marte" theme="Cielo"></recreo-hangman>',
    look: topTen,
  },
  'hangman-own-file': {
    markup: '<recreo-hangman src="/vocabulario.csv" continue-on-loss rounds="2"></recreo-hangman>',
    look: topTen,
  },
  'hangman-more-time': {
    markup: '<recreo-hangman id="aula" words="pan, sal" attempts="1"></recreo-hangman>',
    look: hangmanWithMoreTime,
  },
  'hangman-in-progress': {
    markup: '<recreo-hangman id="casa"></recreo-hangman>',
    look: hangmanRun,
  },
  'memory-in-progress': { markup: '<recreo-memory></recreo-memory>', look: memoryRun },
  'memory-choices': { markup: '<recreo-memory id="aula"></recreo-memory>', look: memoryChoices },
  'wordle-calendar': {
    markup: '<recreo-wordle id="diario" calendar="/calendario.csv"></recreo-wordle>',
    look: calendarWordle,
  },
  'wordle-exercise': { markup: inExercise('wordle', 'tema'), look: exercise('wordle') },
  'wordle-retry': { markup: inExercise('wordle', 'repaso'), look: exercise('wordle') },
  'hangman-exercise': {
    markup: inExercise('hangman', 'tema', 'solve continue-on-loss'),
    look: exercise('hangman'),
  },
  'hangman-retry': {
    markup: inExercise('hangman', 'repaso', 'solve continue-on-loss'),
    look: exercise('hangman'),
  },
  'hangman-exercise-to-first-miss': {
    markup: inExercise('hangman', 'examen', 'solve'),
    look: exerciseWithTopTen,
  },
};

/** Opens a page at a time, in a browser context that holds `storage`. */
export async function visit(browser, site, name, storage, time = RETURN) {
  for (const [path, text] of Object.entries(FILES)) site.put(path, text);
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    timezoneId: 'UTC',
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: [{ origin: site.origin, localStorage }] },
  });
  context.setDefaultTimeout(15_000);
  await context.clock.install({ time: Date.parse(time) - 60_000 });
  await context.clock.pauseAt(Date.parse(time));
  const page = await context.newPage();
  await page.goto(site.put(`/${name}.html`, pageWith(PAGES[name].markup)));
  await page.locator('[part~=frame] button').first().waitFor();
  return visitor(page);
}
