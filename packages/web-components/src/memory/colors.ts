import type { MemoryCue } from '@recreo/core';

const between = (from: number, to: number, share: number): number => from + (to - from) * share;

/**
 * One of three shades, evenly spaced in OKLCH, where equal steps look equal. The hues meet at the
 * last level, but the lightness always differs, so that no level needs colour vision.
 */
export function shade({ family, similarity }: MemoryCue, variant: number): string {
  const step = variant - 1;
  const lightness = 0.65 + step * between(0.19, 0.06, similarity);
  const hue = family + step * 150 * (1 - similarity) ** 2;
  return `oklch(${lightness.toFixed(3)} 0.115 ${hue.toFixed(0)})`;
}
