import { seededRng } from '@recreo/core';
import { PHONE } from './host.js';
import { BREATH_MS } from './visitor.js';

/** The time between the two halves of a double tap, and between hurried keys. */
const HURRY_MS = 150;
/** A monkey that needs more steps than this to finish a game has been trapped. */
const STEPS_A_GAME = 60;
const KEYS = [
  'Enter',
  'Enter',
  'Space',
  'Backspace',
  'Escape',
  'ArrowRight',
  'ArrowDown',
  'a',
  'y',
];

/** Runs in each page: seeds its chance, and logs each end where a reload does not reach. */
function prepare() {
  sessionStorage.chance ??= 1;
  crypto.getRandomValues = (numbers) =>
    numbers.map(() => (sessionStorage.chance = (sessionStorage.chance * 48_271) % 0x7fffffff));
  addEventListener('recreo-end', ({ detail }) => {
    sessionStorage.ends = JSON.stringify([...JSON.parse(sessionStorage.ends ?? '[]'), detail]);
  });
}

const PRIMARY = '[part~=primary]';
/** What a finger goes for. Each kind is as likely as the next, however many there are of it. */
const KINDS = [
  '[part~=key], [part~=cell], [part~=result]',
  PRIMARY,
  '[part~=button]',
  'button:not([part~=key], [part~=cell]), label, summary',
];

/** Runs in the page: for each kind, the point at `across` and `down` of all that are in reach. */
function findTargets({ shadowRoot }, { kinds, across, down, spared }) {
  const isInReach = ({ x, y }) => {
    const hit = shadowRoot.elementFromPoint(x, y);
    return hit !== null && hit.textContent.trim() !== spared;
  };
  return kinds.map((kind) =>
    [...shadowRoot.querySelectorAll(kind)]
      .filter((one) => one.checkVisibility())
      .map((one) => one.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width * across, y: y + height * down }))
      .filter(isInReach),
  );
}

/**
 * Taps, double-taps, types, waits and reloads at random until some games have ended, and gives the
 * `detail` of each `recreo-end`. The same seed does the same again.
 *
 * @param words - What it types.
 * @param spared - The text of a button that it never aims at, though a second tap may land on it.
 */
export async function unleashMonkey(host, markup, { seed, games, words, spared }) {
  const game = await host.open(markup, {
    ...PHONE,
    hasty: true,
    before: prepare,
    reducedMotion: 'reduce',
  });
  const { page } = game;

  const next = seededRng(seed);
  const pick = (items) => items[Math.floor(next() * items.length)];
  const hurry = () => page.clock.runFor(HURRY_MS);
  const type = () => page.keyboard.type(`${pick(words)}\n`);
  async function erase() {
    for (let letter = 0; letter < 5; letter++) await page.keyboard.press('Backspace');
  }
  async function tap({ twice, kinds = KINDS }) {
    const aim = { kinds, across: next(), down: next(), spared };
    const groups = (await game.run(findTargets, aim)).filter(({ length }) => length > 0);
    if (groups.length === 0) return;
    const { x, y } = pick(pick(groups));
    await page.touchscreen.tap(x, y);
    if (twice) await hurry().then(() => page.touchscreen.tap(x, y));
  }
  const acts = [
    [4, () => tap({ twice: false })],
    [9, () => tap({ twice: true })],
    [2, () => page.keyboard.press(pick(KEYS))],
    [3, type],
    [2, () => type().then(hurry).then(type)],
    [1, erase],
    [1, () => page.reload()],
  ].flatMap(([weight, act]) => Array(weight).fill(act));
  // A result is at risk just after its game ends, so half of those moments get a double tap.
  const afterEnd = [...acts, ...acts.map(() => () => tap({ twice: true, kinds: [PRIMARY] }))];

  for (let step = 0, ended = 0, choices = acts; step < games * STEPS_A_GAME; step++) {
    await pick(choices)();
    await page.clock.runFor(pick([HURRY_MS, BREATH_MS, BREATH_MS, BREATH_MS]));
    const ends = await page.evaluate(() => JSON.parse(sessionStorage.ends ?? '[]'));
    if (ends.length >= games) return { page, ends };
    choices = ends.length > ended ? afterEnd : acts;
    ended = ends.length;
  }
  throw new Error(`The monkey is trapped at: ${await game.part('title').allInnerTexts()}`);
}
