import { createRequire } from 'node:module';
import * as esm from '@recreo/core';
import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';

const cjs = createRequire(import.meta.url)('@recreo/core');

describe('the built package', () => {
  it('recognises the errors of its other copy', () => {
    expect(cjs.RecreoError).not.toBe(esm.RecreoError);
    expect(new cjs.RecreoError('invalid-save', 'x')).toBeInstanceOf(esm.RecreoError);
    expect(new esm.RecreoError('invalid-save', 'x')).toBeInstanceOf(cjs.RecreoError);
    for (const other of [new Error('x'), { name: 'RecreoError' }, null, 'x']) {
      expect(other instanceof esm.RecreoError).toBe(false);
    }
  });

  it('replays in one copy what the other recorded', () => {
    const clock = cjs.manualClock();
    const session = cjs.createSession(cjs.memory(), { clock });
    clock.advance(5000);
    session.send({ type: 'pick', cell: 3 });
    expect(esm.replay(esm.memory(), session.recording())).toEqual(session.state);
  });
});

describe('lint', () => {
  const root = new URL('../../../', import.meta.url).pathname;
  const eslint = new ESLint({ cwd: root });

  it.each([
    ['core/src/clock.ts', 'export const a = Date.now();', 'no-restricted-properties'],
    ['core/src/clock.ts', 'export const a = Math.random();', 'no-restricted-properties'],
    ['core/src/clock.ts', 'export const a = new Date();', 'no-restricted-syntax'],
    ['core/src/clock.ts', 'export let a = 1;', 'no-restricted-syntax'],
    ['core/src/clock.ts', 'setTimeout(() => 0);', 'no-restricted-globals'],
    ['core/src/clock.ts', "import 'node:fs';", 'no-restricted-imports'],
    ['core/src/clock.ts', "import '@recreo/words-es/themes';", 'no-restricted-imports'],
    ['core/src/clock.ts', "import '../../words-es/src/themes.js';", 'no-restricted-imports'],
    ['words-es/src/unpack.ts', "import '@recreo/core';", 'no-restricted-imports'],
  ])('refuses in %s: %s', async (file, code, rule) => {
    const [{ messages }] = await eslint.lintText(code, { filePath: `${root}packages/${file}` });
    expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
  });
});
