import { create, ts } from '@custom-elements-manifest/analyzer';
import { expect, it } from 'vitest';
import config from '../custom-elements-manifest.config.js';

const FILES = ['element/game-element', 'hangman/element', 'match/element', 'memory/element'].map(
  (name) => `src/${name}.ts`,
);

const manifestOf = (globs) =>
  create({ modules: config.overrideModuleCreation({ ts, globs }), plugins: config.plugins });

it('is the same in whatever order the disk lists the files', () => {
  const manifest = manifestOf(FILES);
  expect(manifest.modules).toHaveLength(3);
  expect(JSON.stringify(manifestOf(FILES.toReversed()))).toBe(JSON.stringify(manifest));
});
