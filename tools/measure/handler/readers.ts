// 100,000 readers open and win one day's Wordle. The last of them should cost what the first did.
import assert from 'node:assert/strict';
import type { Store } from '@recreo/core/server';
import { median } from '../race.js';
import { moveOf, siteOf, wordOn } from './site.js';
import { withStore } from './stores.js';

const [READERS, AT_ONCE] = [100_000, 100];
const BATCHES_A_TENTH = READERS / AT_ONCE / 10;

async function measure(store: Store): Promise<object> {
  let longest = 0;
  const writes = new Map<string, number>();
  const site = siteOf('Wordle', {
    ...store,
    write(key, text, version) {
      longest = Math.max(longest, text.length);
      if (key.includes(':totals:')) writes.set(key, (writes.get(key) ?? 0) + 1);
      return store.write(key, text, version);
    },
  });
  const win = { type: 'guess', word: await wordOn(site, 0) };
  const times: number[] = [];
  for (let first = 0; first < READERS; first += AT_ONCE) {
    const users = Array.from({ length: AT_ONCE }, (_, index) => ({ user: `r-${first + index}` }));
    const opened = await site({ today: 0, isBare: false, calls: users });
    const calls = users.map(({ user }, index) => ({
      user,
      move: moveOf(opened.answers[index]?.tag ?? '', 0, 0, win),
    }));
    const won = await site({ today: 0, isBare: false, calls });
    assert.ok(won.answers.every((answer) => answer.won));
    times.push(opened.took + won.took);
  }
  // The first tenth warms up.
  const early = median(times.slice(BATCHES_A_TENTH, 2 * BATCHES_A_TENTH));
  const late = median(times.slice(-BATCHES_A_TENTH));
  return {
    'readers/s': Math.round((AT_ONCE * 1000) / late),
    'the last tenth ÷ the second, in cost': +(late / early).toFixed(2),
    'longest value, characters': longest,
    'most writes to one key': Math.max(...writes.values()),
  };
}

console.table({
  PostgreSQL: await withStore('PostgreSQL', measure),
  Redis: await withStore('Redis', measure),
});
