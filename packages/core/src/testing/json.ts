import { isSame } from '../same.js';

export const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** `fc.record` makes objects without a prototype, and JSON treats them as any other. */
const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' &&
  value !== null &&
  [Object.prototype, null].includes(Object.getPrototypeOf(value) as object | null);

/** Whether a value comes back from `JSON.stringify` as it went in. */
export function isJson(value: unknown): boolean {
  if (Array.isArray(value)) return Array.from(value).every(isJson);
  if (isPlainObject(value)) return Object.values(value).every(isJson);
  if (typeof value === 'number') return Number.isFinite(value);
  return value === null || typeof value === 'string' || typeof value === 'boolean';
}

/** Whether `part` is anywhere in a JSON value. An object is found in any that has its fields. */
export function holds(value: unknown, part: unknown): boolean {
  const isHere =
    isPlainObject(part) && isPlainObject(value)
      ? Object.entries(part).every(([key, field]) => isSame(value[key], field))
      : isSame(value, part);
  if (isHere || typeof value !== 'object' || value === null) return isHere;
  return Object.values(value).some((inner) => holds(inner, part));
}

/** A value as a message quotes it. */
export function brief(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length > 300 ? `${json.slice(0, 300)}…` : json;
}
