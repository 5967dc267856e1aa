// The longest list that a package takes, with words that do not compress.
import { createSession, hangman, seededRng, series, wordle } from '@recreo/core';
import { expect, it } from 'vitest';
import { blankDesign } from '../src/design.js';
import { Bookmark } from '../src/player/scorm/bookmark.js';
import { PageStorage } from '../src/player/scorm/page-storage.js';
import { MAX_SCORM_WORDS } from '../src/sharing/scorm-package.js';

const SUSPEND_DATA = /^[\w-]{1,4096}$/;

const next = seededRng('bookmark');
const text = (length, letters = 'abcdefghijklmnñopqrstuvwxyz') =>
  Array.from({ length }, () => letters[Math.floor(next() * letters.length)]).join('');
const listOf = (length) => Array.from({ length: MAX_SCORM_WORDS }, () => text(length));
const bookmarkOf = (game, words) =>
  new Bookmark({
    ...blankDesign(game, 'es'),
    rows: words.map((word) => ({ word, clue: '', theme: '' })),
  });

function throughBookmark(bookmark, save) {
  const storage = new PageStorage();
  const key = `recreo:game:package:game:${text(17)}`;
  storage.setItem(key, JSON.stringify({ format: 1, save, flags: [] }));
  const written = bookmark.write({ stored: storage.stored });
  expect(written).toMatch(SUSPEND_DATA);
  return JSON.parse(new PageStorage(bookmark.read(written).stored).getItem(key)).save;
}

it('holds the last round of hangman, with the longest words, theme and wrong tries', () => {
  const words = listOf(200);
  const name = text(200);
  const game = hangman({
    themes: [{ id: name, name, words }],
    draw: 'every-word',
    continueOnLoss: true,
    solve: true,
    roundMs: null,
  });
  const session = createSession(game, { seed: text(32) });
  const miss = (times) =>
    Array.from({ length: times }, () => session.send({ type: 'solve', word: text(200) }));
  while (session.view.round < words.length) {
    if (next() < 0.5) miss(8);
    else session.send({ type: 'solve', word: session.state.round.word });
    session.send({ type: 'continue' });
  }
  miss(7);
  const save = throughBookmark(bookmarkOf('hangman', words), session.save());
  expect(createSession(game, { save }).state).toEqual(session.state);
});

it('holds the last word of Wordle, and how each before it went', () => {
  const words = listOf(12);
  const game = series(words, (word) =>
    wordle({ words: { answers: [word], guesses: null }, attempts: 10 }),
  );
  const session = createSession(game, { seed: text(32) });
  while (session.view.round < words.length) {
    session.send(
      next() < 0.5 ? { type: 'skip' } : { type: 'guess', word: words[session.state.item] },
    );
    session.send({ type: 'continue' });
  }
  for (let tries = 0; tries < 9; tries++) session.send({ type: 'guess', word: text(12) });
  const bookmark = bookmarkOf('wordle', words);
  expect(createSession(game, { save: throughBookmark(bookmark, session.save()) }).state).toEqual(
    session.state,
  );

  const outcomes = game.outcomes(session.view).map(({ word, won }) => ({ word, won }));
  const result = { right: 250, total: 500, points: 0, timeMs: 1, at: 1, outcomes };
  expect(bookmark.write({ result })).toMatch(SUSPEND_DATA);
  expect(bookmark.read(bookmark.write({ result }))).toEqual({ result });
  expect(bookmarkOf('wordle', [...words, 'gato']).read(bookmark.write({ result }))).toEqual({
    isOutdated: true,
  });
});
