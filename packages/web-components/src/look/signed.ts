/**
 * A gain or a loss, with a true minus sign, which a screen reader says.
 *
 * @example
 * ```ts
 * import { signed } from '@recreo/web-components/authoring';
 *
 * signed(-5); // '−5'
 * ```
 */
export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);
