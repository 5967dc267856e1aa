import { RecreoError } from '@recreo/core';

/**
 * For an option that only the element knows, and that no game checks.
 *
 * @example
 * ```ts
 * import { checkOption } from '@recreo/web-components/authoring';
 *
 * const checkSize = (size: number) => checkOption(size > 1, 'size', '2 or more', size);
 * ```
 */
export function checkOption(holds: boolean, name: string, expected: string, value: unknown): void {
  if (holds) return;
  throw new RecreoError(
    'invalid-options',
    `options.${name}: expected ${expected}, got ${JSON.stringify(value)}`,
  );
}

/**
 * Throws `invalid-options` unless an option is left out or is one of its choices.
 *
 * @example
 * ```ts
 * import { checkChoice } from '@recreo/web-components/authoring';
 *
 * checkChoice('drawing', 'snowman', ['gallows', 'snowman']);
 * ```
 */
export function checkChoice(
  name: string,
  value: string | undefined,
  choices: readonly string[],
): void {
  checkOption(value === undefined || choices.includes(value), name, choices.join(' or '), value);
}
