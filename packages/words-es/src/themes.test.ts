import { describe, expect, it } from 'vitest';
import { readLists } from '../scripts/lists.js';
import { themes, themesUpTo } from './themes.js';

it('has at least 30 themes of at least 40 words', () => {
  expect(themes.length).toBeGreaterThanOrEqual(30);
  expect(new Set(themes.map(({ name }) => name)).size).toBe(themes.length);
  expect(themes.filter(({ words }) => words.length < 40)).toEqual([]);
  expect(themes.find(({ id }) => id === 'countries').words).toContain('Perú');
});

describe('themesUpTo', () => {
  const animals = (level) => themesUpTo(level).find(({ id }) => id === 'animals').words;

  it('adds harder words with each level', () => {
    const known = (level) =>
      ['gato', 'ardilla', 'nutria'].filter((w) => animals(level).includes(w));
    expect(known('basic')).toEqual(['gato']);
    expect(known('intermediate')).toEqual(['gato', 'ardilla']);
    expect(themesUpTo('advanced')).toStrictEqual(themes);
  });

  it.each([
    ['basic', ['basic']],
    ['intermediate', ['basic', 'intermediate']],
  ])('gives for %s the words that the files mark so, in their order', (level, kept) => {
    expect(themesUpTo(level)).toStrictEqual(
      readLists().themes.map(({ id, name, words, levels }) => ({
        id,
        name,
        words: words.filter((_, index) => kept.includes(levels[index])),
      })),
    );
  });

  it.each(['easy', 'Basic', undefined, 0])('refuses %j', (level) => {
    expect(() => themesUpTo(level)).toThrow('level must be one of basic, intermediate, advanced');
  });
});
