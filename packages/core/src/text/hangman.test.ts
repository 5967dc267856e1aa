import { expect, it } from 'vitest';
import { createSession, hangman, manualClock } from '../index.js';
import { hangmanText } from './index.js';

const themes = [{ id: 'a', name: 'Mar', words: ['ola'] }];
const START = createSession(hangman({ themes, jokers: [] }), { clock: manualClock() }).view;
const textOf = (view, events, now) =>
  hangmanText({ ...START, ...view }, events, { lang: 'en', now });
const PLAYED = [
  { word: 'ola', won: true, clue: null },
  { word: null, won: false, clue: null },
];

it.each([
  [{ word: 'Olá' }, { type: 'solved', word: 'ola' }, /OLÁ/],
  [{}, { type: 'joker-used', joker: 'time' }, /Time/],
  [{}, { type: 'round-started', round: 4 }, /4/],
  [{}, { type: 'round-won', timeBonus: 7 }, /! For time: \+7$/],
  [{}, { type: 'round-won', timeBonus: 0 }, /!$/],
  [{}, { type: 'round-lost', cause: 'skipped' }, /^Word skipped$/],
  [{ rounds: 2 }, { type: 'over', won: true }, /^You got them all!$/],
  [{ rounds: 1 }, { type: 'over', won: true }, /over/],
  [{ wrongWords: ['ala'] }, { type: 'rejected', reason: 'game-over' }, /ended/],
])('with %j, tells of %j', (view, event, line) => {
  expect(textOf(view, [event]).split('\n')[0]).toMatch(line);
});

it('shows the round, the time and the jokers that are left', () => {
  const text = textOf(
    { rounds: null, endsAt: 65_000, jokers: { time: 'ready', reveal: 'used' } },
    undefined,
    0,
  );
  expect(text).toMatch(/^Round 1 · Mar\n[^]*Time: 1:05\nJokers: Time[^,]*$/);
  expect(textOf({ endsAt: null }, [], 0)).not.toContain('Time');
});

it('lists the words of a run only at its end, and names only a word that was missed', () => {
  const won = { outcome: 'won', word: 'ola', slots: [...'ola'], score: 3 };
  expect(textOf({ ...won, phase: 'round-won', history: PLAYED })).toMatch(/O L A\nScore: 3$/);
  expect(textOf({ ...won, phase: 'over', history: PLAYED })).toMatch(
    /Final score: 3\n\n✅ ola\n❌ …$/,
  );
  expect(textOf({ ...won, phase: 'over', history: PLAYED.slice(0, 1) })).toMatch(/score: 3$/);
});
