import { fiveLetters } from '@recreo/words-es/five-letters';
import { expect, it } from 'vitest';
import { createSolver } from './index.js';
import { mean, mostGroups, playAll } from './play.fixture.js';

it.each(['normal', 'hard', 'ultra'] as const)(
  'wins every five-letter game within six in %s mode, and on average as soon as most groups',
  (mode) => {
    const options = { words: fiveLetters, mode };
    const tries = playAll(options, createSolver(options).suggest);
    expect(Math.max(...tries)).toBeLessThanOrEqual(6);
    expect(mean(tries)).toBeLessThanOrEqual(mean(playAll(options, mostGroups(options))));
  },
);
