import { readFileSync } from 'node:fs';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { meanings } from '@recreo/words-es/meanings';
import { describe, expect, it } from 'vitest';
import { BUILT, useHost } from './host.js';

const host = useHost();

describe('a change to the accepted guesses', () => {
  const rows = async (game) => (await game.view()).rows.map(({ word }) => word);
  const keys = (game) => game.page.evaluate(() => Object.keys(localStorage).sort());

  async function guess(game, word) {
    await game.element.focus();
    await game.enter(word);
  }

  it('keeps a saved game whose row is no longer a word, under the same keys', async () => {
    const game = await host.open('<recreo-wordle answer="fácil"></recreo-wordle>');
    await game.set({ words: { ...fiveLetters, guesses: [...fiveLetters.guesses, 'dotor'] } });
    await guess(game, 'dotor');
    const before = await keys(game);

    await game.page.reload();
    await game.set({ words: fiveLetters });
    await guess(game, 'motor');
    expect(await rows(game)).toEqual(['dotor', 'motor']);
    expect(await keys(game)).toEqual(before);
  });

  it('keeps such a game on the built-in words, and refuses the word from then on', async () => {
    const game = await host.open('<recreo-wordle answer="fácil"></recreo-wordle>');
    await guess(game, 'motor');
    // Neither word has a letter of the answer, so the stored marks stay true.
    await game.page.goto(`${host.site.origin}/core.js`);
    await game.page.evaluate(() => {
      for (const [key, value] of Object.entries(localStorage))
        localStorage.setItem(key, value.replaceAll('motor', 'dotor'));
    });

    await game.page.goto(game.url);
    await guess(game, 'gatos');
    await guess(game, 'efeto');
    expect(await rows(game)).toEqual(['dotor', 'gatos']);
  });
});

it.each(['recreo', 'recreo-wordle', 'recreo-hangman', 'recreo-memory', 'recreo-match'])(
  '%s.js carries no meanings',
  (name) => {
    // A script escapes accents, so only a sentence without them could be found in it.
    const sentence = Object.values(meanings).find((text) => /^[ -~]+$/.test(text));
    expect(readFileSync(`${BUILT}${name}.js`, 'utf8').includes(sentence)).toBe(false);
  },
);
