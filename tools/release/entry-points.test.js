import { expect, it } from 'vitest';
import { declaredValues, entryPoints, loadedValues } from './entry-points.js';

it.each(['import', 'require'])('%s gives exactly the values that are declared', (loader) => {
  const where = [import.meta.dirname, entryPoints('@recreo/'), loader];
  const declared = declaredValues(...where);
  expect(declared['@recreo/core']).toContain('createSession');
  expect(loadedValues(...where)).toEqual(declared);
});
