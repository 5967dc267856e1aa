import { expect, it } from 'vitest';
import { answerOn, device, newspaper, noonOf } from './paper.fixture.js';

it('a day costs the same in the tenth year as in the first, and keeps every board', async () => {
  const paper = newspaper();
  const ana = device(paper, 'ana');
  const years = [];
  for (let day = 0; day < 3650; day++) {
    if (day % 365 === 0) paper.store.reads = paper.store.writes = 0;
    paper.time = noonOf(day);
    await ana.play(day, answerOn(day));
    if (day % 365 === 364) years.push({ ...paper.store });
  }
  // A day: the schedule, the player twice and the totals; and to write, yesterday's game too.
  for (const { reads, writes } of years.slice(1)) expect([reads, writes]).toEqual([1460, 1460]);
  expect(paper.store.texts['wordle:player:ana'].length).toBeLessThan(3650 + 1200);
  expect(await ana.open(7)).toMatchObject({
    view: { answer: 'cañón' },
    statistics: { daily: { played: 3650, streak: 3650 } },
  });
});
