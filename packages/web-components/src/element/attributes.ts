// How attributes become options. Text that cannot be converted is passed on as it is, so that the
// game refuses it with an error that names the option and the value.
import type { PropertyValues, ReactiveElement } from 'lit';

/**
 * Converts an attribute that holds a number.
 *
 * @example
 * ```ts
 * import { asNumber } from '@recreo/web-components/authoring';
 *
 * asNumber('6'); // 6
 * ```
 */
export function asNumber(text: string | null): unknown {
  return text?.trim() && !Number.isNaN(Number(text)) ? Number(text) : (text ?? undefined);
}

/**
 * `none` is `null`, which turns a limit off.
 *
 * @example
 * ```ts
 * import { asLimit } from '@recreo/web-components/authoring';
 *
 * asLimit('none'); // null
 * ```
 */
export const asLimit = (text: string | null): unknown => (text === 'none' ? null : asNumber(text));

/**
 * A removed attribute is an option that was never given.
 *
 * @example
 * ```ts
 * import { asText } from '@recreo/web-components/authoring';
 *
 * asText(null); // undefined
 * ```
 */
export const asText = (text: string | null): unknown => text ?? undefined;

/**
 * JSON, or items with spaces between them and perhaps commas too. `none` is no item.
 *
 * @example
 * ```ts
 * import { asList } from '@recreo/web-components/authoring';
 *
 * asList('birds, farm'); // ['birds', 'farm']
 * ```
 */
export function asList(text: string | null): unknown {
  if (text?.trim().startsWith('[')) return asJson(text);
  return text === 'none' ? [] : text?.split(/,?\s+|,(?=[a-z-]+(?:[\s,]|$))/).filter(Boolean);
}

/**
 * Converts an attribute that holds JSON.
 *
 * @example
 * ```ts
 * import { asJson } from '@recreo/web-components/authoring';
 *
 * asJson('{ "hit": 5 }'); // { hit: 5 }
 * ```
 */
export function asJson(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * Vue and React set `attempts="3"` as a property, and may pass `null` or `''` for no value. They are read
 * as the attribute would be.
 */
export function convertProperties(element: ReactiveElement, changed: PropertyValues): void {
  const { elementProperties } = element.constructor as typeof ReactiveElement;
  for (const name of changed.keys()) {
    const { converter, type, attribute = name } = elementProperties.get(name) ?? {};
    const value: unknown = Reflect.get(element, name);
    const isAttributeValue = typeof value === 'string' || (value === null && converter !== asLimit);
    const isCleared = value === '' && !element.hasAttribute(String(attribute));
    if (isAttributeValue && typeof converter === 'function')
      Reflect.set(element, name, converter(isCleared ? null : value));
    if (isAttributeValue && type === Boolean)
      Reflect.set(element, name, value !== null && value !== 'false');
  }
}

/**
 * Frameworks pass a new but equal object on each render, which must not start a new game.
 *
 * @example
 * ```ts
 * import { differs } from '@recreo/web-components/authoring';
 *
 * differs(['sol'], ['sol']); // false
 * ```
 */
export const differs = (a: unknown, b: unknown): boolean =>
  a !== b && JSON.stringify(a) !== JSON.stringify(b);
