// Plays the pages of pages.ts with a release's scripts, and writes what the browser has stored and
// what that release shows from it. It makes the fixture of a new format, and never replaces one:
// npx tsx test/formats/record-local-storage.ts <folder of recreo.js> test/formats/<name>.json
import { writeFileSync } from 'node:fs';
import { launchChromium } from '@recreo/browsers/chromium';
import { serveSite } from '@recreo/browsers/site';
import { PAGES, solveClue, visit } from './pages.js';

const WRONG_WORDS = ['salir', 'cuero', 'mundo', 'pecho', 'vejez', 'bingo'];

/** The state of the game that is open, secrets included. */
const peek = ({ page }) =>
  page.evaluate(() => {
    const { localName, id } = document.querySelector('main > *');
    const key = `${localName.replace('-', ':')}:${id}:games`;
    return JSON.parse(localStorage[key]).games[0].save.state;
  });

const read = ({ page }, name) =>
  page.evaluate((wanted) => document.querySelector('main > *').session[wanted], name);

async function winWordle(player, ...misses) {
  await player.enter(...misses);
  if (!(await read(player, 'result')).over) await player.enter((await peek(player)).answer);
}

/** Tries a word that has no chance of being the answer, and then the answer. */
async function winWithOwnWords(player) {
  const { length } = await read(player, 'view');
  await winWordle(player, length === 5 ? 'mujer' : 'fugaz'.padEnd(length, 'z'));
}

async function wrongLetters(player, count) {
  const { hidden } = await peek(player);
  const { letters } = await read(player, 'view');
  return [...'kwxzjqyf'].filter((one) => !hidden.includes(one) && !letters[one]).slice(0, count);
}

async function winRound(player) {
  await player.enter('a');
  if ((await read(player, 'result')).over) return;
  await player.enter(...new Set((await peek(player)).hidden.replaceAll(' ', '')));
}

async function hangmanRun(player, wins, nickname) {
  await player.press('Jugar');
  for (let round = 1; !(await read(player, 'result')).over; round++) {
    if (round <= wins) await winRound(player);
    else await player.wait(200_000);
    if (!(await read(player, 'result')).over) await player.press('Continuar');
  }
  await player.press('Continuar');
  await player.role('textbox', 'Tu apodo').fill(nickname);
  await player.press('Guardar');
}

async function hangmanRuns(player, ...runs) {
  for (const [wins, nickname] of runs) await hangmanRun(player, wins, nickname);
}

/** Watches a level, and gives the cells that were lit and those that were not. */
async function watch(player) {
  const lit = new Set();
  for (let view; (view = await read(player, 'view')).phase !== 'recalling';) {
    for (const cell of view.lit) lit.add(cell);
    await player.wait(400);
  }
  return { lit: [...lit], dark: [...Array(16).keys()].filter((cell) => !lit.has(cell)) };
}

async function pickCells({ tap, part }, cells) {
  for (const cell of cells) await tap(part('cell').nth(cell));
}

async function clearLevels(player, ...errorsOfEach) {
  for (const errors of errorsOfEach) {
    const { lit, dark } = await watch(player);
    await pickCells(player, [...dark.slice(0, errors), ...lit]);
  }
}

const send = ({ page }, action) =>
  page.evaluate((move) => void document.querySelector('main > *').session.send(move), action);

/** Wins or misses words of an exercise, and goes on from each but the last of the list. */
async function playWords(player, game, ...wins) {
  for (const won of wins) {
    if (won) await solveClue(player);
    else if (game === 'wordle') await send(player, { type: 'skip' });
    else await player.wait(200_000);
    if (!(await read(player, 'result')).over) await send(player, { type: 'continue' });
  }
}

/** A wrong try, so that the word in play is stored half-played. */
async function slip(player, game) {
  const { length } = await read(player, 'view');
  await player.enter(game === 'wordle' ? 'z'.repeat(length) : 'z');
}

const inExercise = (game) => async (player) => {
  if (game === 'hangman') await player.press('Jugar');
  await playWords(player, game, true, false);
  await slip(player, game);
};

const inRetry = (game) => async (player) => {
  if (game === 'hangman') await player.press('Jugar');
  await playWords(player, game, false, true, false);
  if (game === 'wordle') await player.enter('');
  await player.press('Repetir las falladas');
  await playWords(player, game, true);
  await slip(player, game);
};

/** Each visit: its day in January, its page, and the play. One that leaves a game open gives its secret. */
const VISITS = [
  [11, 'wordle-daily', (player) => player.enter(...WRONG_WORDS)],
  [13, 'wordle-daily', (player) => winWordle(player, 'salir', 'cuero')],
  [14, 'wordle-daily', (player) => winWordle(player, 'salir', 'cuero', 'mundo')],
  [14, 'wordle-own-words', winWithOwnWords],
  [15, 'wordle-own-words', winWithOwnWords],
  [
    15,
    'wordle-daily',
    async (player) => {
      await player.press('Silenciar');
      await winWordle(player, 'salir');
      await player.press('Partidas', /n\.º 5$/);
      await winWordle(player, 'mundo', 'salir');
      await player.press('Partidas', 'Juego libre');
      await winWordle(player, 'cuero');
      await player.press('Partidas');
      await player.role('radio', 'Difícil').check();
      await player.press('Juego libre');
      await player.enter('serio');
      return { word: (await peek(player)).answer };
    },
  ],
  [
    15,
    'wordle-own-file',
    async (player) => {
      await winWordle(player, 'mutis');
      await player.press('Jugar otra vez');
      await player.enter('cuero');
    },
  ],
  [15, 'wordle-editor', (player) => player.enter('canon', 'cañón')],
  [
    15,
    'hangman-built-in',
    (player) => hangmanRuns(player, [1, 'Íñigo'], [3, 'Lucía'], [2, '<b>Pau']),
  ],
  [15, 'hangman-one-theme', (player) => hangmanRuns(player, [2, 'Marta'])],
  [15, 'hangman-own-words', (player) => hangmanRuns(player, [2, 'Ana'], [1, 'José Luis'])],
  [15, 'hangman-own-file', (player) => hangmanRuns(player, [1, 'Núria'])],
  [
    15,
    'hangman-more-time',
    async (player) => {
      await player.role('radio', 'Triple').check();
      await hangmanRun(player, 1, 'Abuela');
    },
  ],
  [
    15,
    'hangman-in-progress',
    async (player) => {
      await player.press('Jugar');
      await winRound(player);
      await player.press('Continuar', 'Más tiempo, disponible');
      await player.enter((await peek(player)).hidden[0], ...(await wrongLetters(player, 2)));
      return { word: (await peek(player)).hidden };
    },
  ],
  [
    15,
    'memory-in-progress',
    async (player) => {
      await player.press('Jugar', 'Empezar');
      await clearLevels(player, 1, 0, 2);
      await pickCells(player, (await watch(player)).dark.slice(0, 2));
      await player.press('Menú', 'Jugar', 'Empezar');
      await clearLevels(player, 0);
      await player.press('Terminar', 'Menú', 'Jugar', 'Empezar');
      await clearLevels(player, 1);
      const { lit, dark } = await watch(player);
      await pickCells(player, [lit[0], dark[0], lit[1]]);
      return { cells: lit.slice(2) };
    },
  ],
  [
    15,
    'memory-choices',
    async (player) => {
      await player.press('Elegir nivel');
      for (const name of ['Formas', 'En orden', 'Lento']) await player.role('radio', name).check();
      await player.role('checkbox', /Práctica/).check();
      await player.press('Nivel 2', 'Empezar');
      await clearLevels(player, 1, 0);
      await player.press('Terminar', 'Menú');
    },
  ],
  [14, 'wordle-calendar', (player) => player.enter('salir', 'avila')],
  [
    15,
    'wordle-calendar',
    (player) => player.enter('abcdefg').then(() => send(player, { type: 'give-up' })),
  ],
  ...['wordle', 'hangman'].flatMap((game) => [
    [15, `${game}-exercise`, inExercise(game)],
    [15, `${game}-retry`, inRetry(game)],
  ]),
  [
    15,
    'hangman-exercise-to-first-miss',
    async (player) => {
      await player.press('Jugar');
      await playWords(player, 'hangman', true, false);
      await player.press('Guardar puntos');
      await player.role('textbox', 'Tu apodo').fill('Iker');
      await player.press('Guardar', 'Jugar otra vez');
      await playWords(player, 'hangman', true, true);
      await slip(player, 'hangman');
    },
  ],
];

const [scripts, file] = process.argv.slice(2);
const [browser, site] = await Promise.all([launchChromium(), serveSite(scripts)]);
try {
  const fixture = { storage: {}, secrets: {}, shown: {} };
  for (const [day, name, play] of VISITS) {
    const player = await visit(browser, site, name, fixture.storage, `2026-01-${day}T12:00Z`);
    fixture.secrets[name] = await play(player);
    await player.page.goto('about:blank');
    const { origins } = await player.page.context().storageState();
    for (const { name: key, value } of origins[0].localStorage) fixture.storage[key] = value;
  }
  for (const [name, { look }] of Object.entries(PAGES)) {
    const player = await visit(browser, site, name, fixture.storage);
    fixture.shown[name] = await look(player, fixture.secrets[name]);
  }
  writeFileSync(file, `${JSON.stringify(fixture, null, 2)}\n`, { flag: 'wx' });
} finally {
  await browser.close();
  site.close();
}
