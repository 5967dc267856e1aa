// From script to playable, from key to paint, and each change of screen. With OTHER_SCRIPTS set to
// another build's folder of scripts, the pages that it can play are timed with it too, in turns.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '../bundle.js';
import { times } from '../scripts.js';
import type { Timings } from './in-page.js';
import { longTasks, middle, onPhone, ROUNDS, SCRIPTS, type Page } from './phone.js';

const EMPTY = `import { html, LitElement } from 'lit';
  customElements.define('recreo-empty', class extends LitElement {
    render() { return html\`<input @input=\${() => this.requestUpdate()}>\`; }
    focus() { this.shadowRoot.querySelector('input').focus(); }
  });`;

/** A memory match in play, in which a rival picks a cell twenty times a second. */
const MATCH_OF_40 = `import { createSession, localSeat, match, memory } from '@recreo/core';
  const pace = { readyMs: 1, showMs: 300, perTargetMs: 0 };
  const race = match(memory({ startLevel: 10, maxErrors: null, pace }), { maxPlayers: 40, countdownMs: 0 });
  const session = createSession(race, { seed: 'a' });
  for (const type of ['join', 'ready'])
    for (let seat = 0; seat < 40; seat++) session.send({ type, player: 'Alumno ' + seat });
  document.body.firstElementChild.session = localSeat(race, session, 'Alumno 0');
  let turn = 0;
  setInterval(() => {
    const action = { type: 'pick', cell: (turn * 7) % 64 };
    session.send({ type: 'move', player: 'Alumno ' + (1 + (turn++ % 39)), action });
  }, 50);`;

/** A key, a button's part in brackets, or a pause for a new screen to take keys. */
const PAUSE = 'pause';
const lines = (...texts: string[]): string[] =>
  texts.flatMap((text) => [...text.split(''), 'Enter']);
const screens = (...names: string[]): string[] =>
  names.flatMap((name) => [`[part~=${name}-button]`, 'Escape']);
const PICKS = times(5, ['ArrowRight', 'ArrowDown', 'Enter']).flat();
const PLAY = ['[part~=primary]', PAUSE];
const QUICK = `pace='{"readyMs":1,"showMs":300,"perTargetMs":0}'`;
const WORDLE = [...lines('gatos', 'luces', 'comes'), ...screens('statistics', 'games', 'help')];

interface Visit {
  readonly tag: string;
  readonly attributes: string;
  readonly steps: readonly string[];
  readonly hasTenYears?: true;
  /** Whether it needs what another build may lack. */
  readonly isOwn?: true;
}

const VISITS: Readonly<Record<string, Visit>> = {
  'An empty Lit element': { tag: 'empty', attributes: '', steps: lines('gatos'), isOwn: true },
  Wordle: { tag: 'wordle', attributes: 'daily attempts="3"', steps: WORDLE },
  'Wordle, ten years': {
    tag: 'wordle',
    attributes: 'daily attempts="3"',
    steps: WORDLE,
    hasTenYears: true,
  },
  Hangman: {
    tag: 'hangman',
    attributes: 'seed="a" attempts="3"',
    steps: [...PLAY, ...lines('a', 'e', 'w', 'k', 'x')],
  },
  'Hangman, ten years': {
    tag: 'hangman',
    attributes: 'daily attempts="3"',
    steps: [...lines('a', 'e', 'w', 'k', 'x'), ...screens('statistics', 'games')],
    hasTenYears: true,
    isOwn: true,
  },
  'Memory, 8×8': {
    tag: 'memory',
    attributes: `start-level="20" max-errors="none" ${QUICK}`,
    steps: [...PLAY, ...PLAY, ...PICKS],
  },
  'Memory, ten years': {
    tag: 'memory',
    attributes: `daily ${QUICK}`,
    steps: [...PLAY, ...PICKS, ...screens('statistics', 'games')],
    hasTenYears: true,
    isOwn: true,
  },
  'A match of 40': { tag: 'match', attributes: '', steps: [PAUSE, ...PICKS] },
};

async function take(page: Page, step: string): Promise<void> {
  if (step === PAUSE) await page.waitForTimeout(700);
  else if (step.startsWith('[')) await page.evaluate((button) => inPage.click(button), step);
  else await page.keyboard.press(step, { delay: 80 });
}

const builds = Object.entries({ own: SCRIPTS, other: process.env.OTHER_SCRIPTS ?? '' });
const runs = Object.entries(VISITS).flatMap(([name, visit]) =>
  builds
    .filter(([build, folder]) => folder && (build === 'own' || !visit.isOwn))
    .map(([build, folder]) => ({
      name: build === 'own' ? name : '  the other build',
      folder,
      ...visit,
      seen: [] as (Timings & { playable: number })[],
    })),
);

await onPhone(SCRIPTS, async (page, site) => {
  site.put('/host.js', bundle(MATCH_OF_40));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { folder, tag, attributes, steps, hasTenYears, seen } of runs) {
      const code = tag === 'empty' ? bundle(EMPTY) : readFileSync(join(folder, `recreo-${tag}.js`));
      const markup = `<!doctype html><body><recreo-${tag} ${attributes}></recreo-${tag}>`;
      const startUp = async (): Promise<number> => {
        // A text that the browser has not seen, so that it compiles it afresh, as on a first visit.
        site.put('/game.js', `${String(code)}\n// ${Math.random()}`);
        await page.goto(site.put('/page.html', markup));
        const scripts = tag === 'match' ? ['game.js', 'host.js'] : ['game.js'];
        return page.evaluate((names) => inPage.startUp(names), scripts);
      };
      if (hasTenYears) await startUp().then(() => page.evaluate(() => inPage.storeTenYears()));
      const playable = await startUp();
      await page.evaluate(() => inPage.observe());
      for (const step of steps) await take(page, step);
      seen.push({ playable, ...(await page.evaluate(() => inPage.timings)) });
      await page.goto(site.put('/blank.html', ''));
      await page.evaluate(() => localStorage.clear());
    }
  }
});

console.table(
  runs.map(({ name, seen }) => ({
    page: name,
    'script to playable, ms': middle(seen.map(({ playable }) => playable)),
    'key to paint, ms': middle(seen.flatMap(({ keys }) => keys)),
    ...longTasks(seen.map(({ tasks }) => tasks)),
  })),
);
