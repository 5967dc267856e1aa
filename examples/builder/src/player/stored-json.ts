import { fieldsOf } from '../design.js';
import { orUndefined } from '../or-undefined.js';

/** The keys of the browser's storage that begin so. There are none where it is blocked. */
export const keysFrom = (prefix: string): string[] =>
  (orUndefined(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));

/** The fields of what is stored under a key. What is missing or damaged has none. */
export const jsonAt = (key: string): Readonly<Record<string, unknown>> =>
  fieldsOf(orUndefined((): unknown => JSON.parse(localStorage.getItem(key) ?? '')));
