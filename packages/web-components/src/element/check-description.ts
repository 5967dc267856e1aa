import { RecreoError } from '@recreo/core';
import { fieldsOf } from '@recreo/core/local';
import { commonMessages } from '../language/messages.js';

/** What a part must be, in words and as a test. */
export type Rule = readonly [expected: string, fits: (value: unknown) => boolean];

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;
const isString = (value: unknown): value is string => typeof value === 'string';
/** Another copy of Lit has classes of its own, so a style is known by its fields. */
const isStyle = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.every(isStyle)
    : 'cssText' in fieldsOf(value) || 'cssRules' in fieldsOf(value);

export const aFunction: Rule = [
  'a function',
  (value: unknown): boolean => typeof value === 'function',
];
export const anObject: Rule = [
  'an object',
  (value: unknown): boolean => isObject(value) && !Array.isArray(value),
];
const aSwitch: Rule = ['true or false', (value) => typeof value === 'boolean'];
const aMessage: Rule = [
  'a string, or three: Spanish, Catalan and English',
  (value) =>
    isString(value) || (Array.isArray(value) && value.length === 3 && value.every(isString)),
];

export const optional = ([expected, fits]: Rule): Rule => [
  expected,
  (value) => value === undefined || fits(value),
];

function show(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  if (isString(value)) return JSON.stringify(value.slice(0, 40));
  return isObject(value) ? 'an object' : String(value);
}

export function checkPart(name: string, value: unknown, [expected, fits]: Rule): void {
  if (fits(value)) return;
  throw new RecreoError('invalid-argument', `${name}: expected ${expected}, got ${show(value)}`);
}

/** A part that is not known is most likely a misspelt one, which would quietly do nothing. */
export function checkParts(name: string, given: unknown, rules: Record<string, Rule>): void {
  checkPart(name, given, anObject);
  const parts = fieldsOf(given);
  const known = Object.keys(rules);
  const stray = Object.keys(parts).find((part) => !known.includes(part));
  if (stray !== undefined) {
    const message = `${name}.${stray}: no such part. There are ${known.join(', ')}.`;
    throw new RecreoError('invalid-argument', message);
  }
  for (const [part, rule] of Object.entries(rules)) checkPart(`${name}.${part}`, parts[part], rule);
}

/** The key of one of a game's messages, or of one that every element has. */
export const aKeyOf = (messages: unknown): Rule => [
  'the key of a message',
  (key) =>
    isString(key) && (Object.hasOwn(fieldsOf(messages), key) || Object.hasOwn(commonMessages, key)),
];

/** Throws a `RecreoError` that names the first part of a game's description that is wrong. */
export function checkDescription(description: unknown, name = 'description'): void {
  checkParts(name, description, {
    id: ['the id of the rules', (id) => isString(id) && id !== ''],
    styles: ['css`…` or a list of them', isStyle],
    messages: anObject,
    board: aFunction,
    progress: optional(anObject),
    needsMargin: optional(aSwitch),
    explainsRejections: optional(aSwitch),
    isAnswer: optional(aFunction),
    hasStarted: optional(aFunction),
    waitsForPlayer: optional(aFunction),
    outcomes: optional(aFunction),
  });
  const { messages, progress } = fieldsOf(description);
  for (const [key, texts] of Object.entries(fieldsOf(messages)))
    checkPart(`${name}.messages.${key}`, texts, aMessage);
  if (progress === undefined) return;
  const aKey = aKeyOf(messages);
  checkParts(`${name}.progress`, progress, {
    position: aFunction,
    cleared: aKey,
    errorLimit: optional(aKey),
    timeLimit: optional(aKey),
  });
}
