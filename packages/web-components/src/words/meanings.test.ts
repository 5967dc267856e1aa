import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { BUILT } from '../../test/host.js';
import { clueOptions } from '../clues/options.js';
import { offerMeanings } from './offers.js';

const meaningOf = (word, own, lang) => clueOptions(lang, own).meaningOf(word);

afterEach(() => vi.unstubAllGlobals());

it("takes an element's own meaning before the page's, and nothing that is no text", () => {
  vi.stubGlobal('dispatchEvent', () => true);
  expect(meaningOf('sol')).toBeUndefined();
  offerMeanings('es', { sol: 'Estrella.', mar: 'Agua.' });
  expect(meaningOf('sol', undefined, 'ca')).toBeUndefined();
  const own = { sol: 'Nota.', pan: 7 };
  expect(['sol', 'mar', 'pan', 'constructor'].map((word) => meaningOf(word, own))).toEqual([
    'Nota.',
    'Agua.',
    undefined,
    undefined,
  ]);
});

it('keeps the meanings in a script of their own, under its notice, and the workbook reader in none', () => {
  const read = (name) => readFileSync(BUILT + name, 'utf8');
  const scripts = readdirSync(BUILT).filter((name) => name.endsWith('.js'));
  const holding = (text) => scripts.filter((name) => read(name).includes(text));
  expect([holding('fabrica miel y cera'), holding('sharedStrings')]).toEqual([
    ['recreo-meanings.js'],
    [],
  ]);
  expect(read('recreo-meanings.js')).toMatch(/^\/\*! Recreo: model-labelled meanings.* MIT/);
});
