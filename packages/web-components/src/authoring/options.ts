// The options of a developer's own element. Each has the type of its default.
import { fieldsOf } from '@recreo/core/local';
import type { PropertyDeclaration } from 'lit';
import { asJson, asNumber, asText, differs } from '../element/attributes.js';
import { checkOption } from '../element/check-option.js';

/** An option that is on by default needs a way to be turned off. */
const asSwitch = (text: string | null): unknown => (text === null ? undefined : text !== 'false');

const CONVERTERS: Partial<Record<string, typeof asJson>> = {
  number: asNumber,
  string: asText,
  boolean: asSwitch,
};

const kindOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);

export const declarationOf = (name: string, byDefault: unknown): PropertyDeclaration => ({
  attribute: name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
  converter: CONVERTERS[typeof byDefault] ?? asJson,
  hasChanged: differs,
});

/**
 * The options that a page has changed from their defaults. Only these go into a saved game's key,
 * so that saves still open after the element gains an option.
 */
export function changedOptions<Options extends object>(
  element: HTMLElement,
  defaults: Options | undefined,
): Partial<Options> {
  const changed = Object.entries(fieldsOf(defaults)).flatMap(([name, byDefault]) => {
    const value = fieldsOf(element)[name] ?? byDefault;
    const kind = kindOf(byDefault);
    const expected = kind === 'object' ? 'an object' : `a ${kind}`;
    checkOption(byDefault === null || kindOf(value) === kind, name, expected, value);
    return differs(value, byDefault) ? [[name, value]] : [];
  });
  return Object.fromEntries(changed) as Partial<Options>;
}
