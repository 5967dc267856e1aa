// The host fails a test at any page error. RECREO_SEED sends another monkey.
import { expect, it } from 'vitest';
import { useHost } from './host.js';
import { unleashMonkey } from './monkey.js';
import { visitor } from './visitor.js';

const host = useHost();
const seed = process.env.RECREO_SEED ?? 'b';
/** As many as a top ten holds, so that no score is pushed out. */
const games = 10;

/** The stored values with a name that the manual gives, such as `top-ten`. */
const stored = (page, name) =>
  page.evaluate(
    (wanted) =>
      Object.keys(localStorage)
        .filter((key) => key.split(':')[3] === wanted)
        .map((key) => JSON.parse(localStorage[key])),
    name,
  );

it('Wordle counts every game that ends, once', async () => {
  const words = ['gatos', 'luces', 'nieve', 'playa', 'campo', 'verde'];
  const { page, ends } = await unleashMonkey(
    host,
    `<recreo-wordle daily global-keys attempts="2" dictionary="none" words="${words}"></recreo-wordle>`,
    { seed, games, words },
  );
  const name = (puzzle, won) => `${typeof puzzle === 'number' ? puzzle : 'free'}: ${won}`;
  const ended = ends.map(({ puzzle, result }) => name(puzzle, result.won));
  const kept = (await stored(page, 'statistics')).flatMap(({ records }) => records);

  expect(kept.map(({ puzzle, won }) => name(puzzle, won)).sort()).toEqual(ended.sort());
});

it('hangman keeps every score that the player did not skip', async () => {
  const { page, ends } = await unleashMonkey(
    host,
    '<recreo-hangman global-keys words="sol, los" rounds="1" attempts="2"></recreo-hangman>',
    { seed, games, words: ['s\no\nl', 'o', 'l\nx', ''], spared: 'Omitir' },
  );
  // The last run may still be waiting for its nickname.
  const { role, tap, wait } = visitor(page);
  await wait();
  if (await role('button', 'Continuar').isVisible()) await tap(role('button', 'Continuar'));
  if (await role('textbox', 'Tu apodo').isVisible()) {
    await role('textbox', 'Tu apodo').fill('Mona');
    await tap(role('button', 'Guardar'));
  }

  const kept = (await stored(page, 'top-ten')).flatMap(({ scores }) => scores);
  const scoresOf = (runs) =>
    runs
      .map(({ score }) => score)
      .filter((score) => score > 0)
      .sort();
  expect(scoresOf(kept)).not.toEqual([]);
  expect(scoresOf(kept)).toEqual(scoresOf(ends.map(({ result }) => result)));
});

it('the memory grid keeps every run that ends after a pick', async () => {
  const levels = JSON.stringify(Array(2).fill({ rows: 2, cols: 2, targets: 2, decoys: 0 }));
  const pace = JSON.stringify({
    readyMs: 100,
    showMs: 100,
    perTargetMs: 0,
    stepMs: 100,
    doneMs: 100,
  });
  const { page, ends } = await unleashMonkey(
    host,
    `<recreo-memory global-keys max-errors="2" levels='${levels}' pace='${pace}'></recreo-memory>`,
    { seed, games, words: ['', ' '] },
  );
  const name = ({ cleared, errors, timeMs }) =>
    `${cleared} cleared, ${errors} errors, ${timeMs} ms`;
  const played = (runs) =>
    runs
      .filter((run) => run.cleared + run.errors > 0)
      .map(name)
      .sort();
  const kept = (await stored(page, 'progress')).flatMap(({ runs }) => runs);
  expect(played(kept)).not.toEqual([]);
  expect(played(kept)).toEqual(played(ends.map(({ result }) => result)));
});
