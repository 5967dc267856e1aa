import { readFileSync } from 'node:fs';
import { hangmanPuzzle } from '@recreo/core/puzzles';
import { puzzleHandler, wordleHandler } from '@recreo/core/server';
import { checkStore } from '@recreo/core/testing';
import { describe, expect, it, vi } from 'vitest';
import { DATABASES } from './databases.js';

const player = ({ headers }) => headers.get('x-user');

async function ask(handler, query, body) {
  const headers = { 'x-user': 'ana', 'content-type': 'application/json' };
  const init = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await handler(new Request(`https://paper.test/${query}`, { headers, ...init }));
  return { ...(await response.json()), status: response.status };
}

/** A hangman that Ana has begun, with one miss. */
async function begun(store) {
  const puzzle = hangmanPuzzle({ themes: [{ id: 'sea', name: 'Mar', words: ['ola'] }] });
  const handler = puzzleHandler(puzzle, { store, player, onError: () => {} });
  const opened = await ask(handler, '');
  const guess = (letter) =>
    ask(handler, '', {
      player: opened.player,
      puzzle: opened.puzzle,
      id: letter,
      action: { type: 'guess', letter },
    });
  await guess('x');
  return guess;
}

describe.each(Object.entries(DATABASES))('%s', (name, start) => {
  it('is a store, over three connections that begin at once', async () => {
    const database = await start();
    const stores = [database.connect(), database.connect(), database.connect()];
    await Promise.all(stores.map((store) => store.read('none')));
    let turn = 0;
    const byTurns =
      (call) =>
      (...values) =>
        stores[turn++ % 3][call](...values);
    await checkStore({ read: byTurns('read'), write: byTurns('write'), delete: byTurns('delete') });
  });

  it('opens what the first release stored in it, and erases it', async () => {
    const fixture = '../../packages/core/test/formats/wordle-players-1.json';
    const { entries, statistics } = JSON.parse(readFileSync(fixture, 'utf8'));
    const database = await start();
    const guest = Object.keys(entries).find((key) => key.startsWith('wordle:guest:'));
    const itsPage = [guest.replace(':', ':days:8:'), entries['wordle:days:8:player:ana']];
    await database.fill([...Object.entries(entries), itsPage], 'wordle');
    const handler = wordleHandler({
      words: { answers: ['gatos', 'cañón', 'perro'], guesses: null },
      store: database.connect({ table: 'wordle' }),
      now: () => Date.parse('2026-10-28T12:00Z'),
      player,
    });
    const opened = await ask(handler, '?puzzle=270');
    expect(opened.statistics).toEqual(statistics);
    const move = { player: opened.player, puzzle: 270, id: 'a', action: { type: 'give-up' } };
    expect((await ask(handler, '', move)).statistics.daily.played).toBe(
      statistics.daily.played + 1,
    );
    expect((await ask(handler, '?puzzle=286')).view.answer).toBe('perro');

    await handler.puzzles.player('ana').erase();
    const hers = async () =>
      (await database.scan('wordle'))
        .filter((key) => !/^wordle:(schedule|totals)/.test(key))
        .sort();
    expect(await hers()).toEqual([itsPage[0], guest]);
    if (!database.run) return;
    const upgrade = readFileSync('../../packages/core/CHANGELOG.md', 'utf8');
    await database.run(
      /```sql\n\s*(DELETE[^]*?)```/.exec(upgrade)[1].replaceAll('games', 'wordle'),
    );
    expect(await hers()).toEqual([]);
  });

  it('is a 503 while frozen, and then takes the move once', async () => {
    const database = await start();
    const guess = await begun(database.connect());
    database.freeze();
    const refused = await Promise.all([guess('z'), guess('z')]);
    database.thaw();
    expect(refused).toMatchObject([{ status: 503 }, { status: 503 }]);
    expect((await guess('z')).result.errors).toBe(2);
  });

  // SQLite dies with its process, as in the recipes' tests.
  it.skipIf(name === 'SQLite')('is a 503 once killed, and comes back with every move', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const database = await start();
    const guess = await begun(database.connect());
    await database.kill();
    expect(await guess('z')).toMatchObject({ status: 503, code: 'unavailable' });
    await database.start();
    await expect.poll(async () => (await guess('z')).result?.errors).toBe(2);
  });
});
