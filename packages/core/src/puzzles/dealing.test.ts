import { expect, it } from 'vitest';
import { dealtUpTo, NOTHING_DEALT, seedOn } from './dealing.js';

const LIST = ['a', 'a', 'b', 'c'];

it('deals up to today and no further, with each copy of a word once in a pass', () => {
  let dealt = NOTHING_DEALT;
  for (let today = 0; today < 8; today++) {
    dealt = dealtUpTo(today, dealt, LIST, 'one');
    expect([dealt.days, dealt.words.length, dealt.keys.length]).toEqual([today + 1, today + 1, 1]);
  }
  expect([dealt.words.slice(0, 4).sort(), dealt.words.slice(4).sort()]).toEqual([LIST, LIST]);
  expect(dealtUpTo(2, dealt, LIST, 'one')).toEqual(dealt);
});

it("keeps a day's seed for good, and takes a new secret from tomorrow", () => {
  const first = dealtUpTo(1, NOTHING_DEALT, [], 'one');
  const second = dealtUpTo(5, first, [], 'two');
  expect([0, 1, 2].map((day) => seedOn(second, day) === seedOn(first, day))).toEqual([
    true,
    true,
    false,
  ]);
  expect(seedOn(first, 0)).toMatchInlineSnapshot(
    `"recreo-secure:2kiabw1q8u-25zjmpdkhk-1pi1rzflgr"`,
  );
});
