import { expect, it } from 'vitest';
import { whichOpens } from './opening.js';

const PLAIN = {
  today: 14,
  daily: false,
  puzzle: undefined,
  isFixed: false,
  unfinished: null,
  hasGuessed: false,
  isInFreeSlot: false,
  isOtherList: false,
};
const PAST_DAY = { day: 3, on: 14 };

it.each([
  ['no attribute', {}, null, true],
  ['daily', { daily: true }, 14, true],
  ['a puzzle, also with daily', { daily: true, puzzle: 7, isFixed: true }, 7, true],
  ['an answer', { isFixed: true }, null, true],
  ['an answer with daily', { daily: true, isFixed: true }, 14, true],
  ['a past day left today', { daily: true, unfinished: PAST_DAY }, 3, true],
  ['free play left today', { daily: true, unfinished: { day: null, on: 14 } }, null, true],
  ['a past day left yesterday', { daily: true, unfinished: { day: 3, on: 13 } }, 14, true],
  ['a past day, under a puzzle', { puzzle: 7, isFixed: true, unfinished: PAST_DAY }, 7, true],
  ['a past day, changed in play', { unfinished: PAST_DAY, hasGuessed: true }, null, true],
  ['options set late', { isInFreeSlot: true }, null, true],
  ['options changed in play', { isInFreeSlot: true, hasGuessed: true }, null, false],
  ['options with their own slot', { hasGuessed: true }, null, true],
  ['another list', { isInFreeSlot: true, isOtherList: true }, null, false],
  ['daily, set in play', { daily: true, isInFreeSlot: true, hasGuessed: true }, 14, true],
])('%s', (_, facts, day, resumes) => {
  expect(whichOpens({ ...PLAIN, ...facts })).toEqual({ day, resumes });
});
