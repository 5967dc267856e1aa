import type { MemoryCue } from '@recreo/core';
import { html, type TemplateResult } from 'lit';

/** On a grid of 24: a body in the picture's hue, a part in ink, and three versions of a detail. */
type Picture = readonly [hue: number, body: string, ink: string, details: readonly string[]];

const dot = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

const PICTURES: readonly Picture[] = [
  // A house, by its door.
  [
    30,
    'M4 11h16v11H4z',
    'M1 12 12 2l11 10z',
    ['M5.5 14h4.5v8H5.5z', 'M9.7 14h4.6v8H9.7z', 'M14 14h4.5v8H14z'],
  ],
  // A fish, by its markings.
  [
    235,
    'M1 12Q9 0 18 10l5-5v14l-5-5Q9 24 1 12z',
    dot(5.5, 11, 1.1),
    ['M9 7h3v10H9z', dot(11.5, 12, 2.8), 'M8 10.5h9v3H8z'],
  ],
  // A tree, by its fruit.
  [
    145,
    dot(12, 10, 9),
    'M10.5 16h3v7h-3z',
    [
      dot(12, 9, 2.6),
      dot(8, 10, 2.3) + dot(16, 10, 2.3),
      dot(12, 6, 2) + dot(8, 12, 2) + dot(16, 12, 2),
    ],
  ],
  // A car, by its windows.
  [
    300,
    'M1 18v-6l3-1 3-6h10l3 6 3 1v6z',
    dot(6.5, 18, 3) + dot(17.5, 18, 3),
    ['M6 11l2-4.5h3.5V11z', 'M12.5 6.5H16l2 4.5h-5.5z', 'M6 11l2-4.5h8l2 4.5z'],
  ],
  // A cat, by its muzzle.
  [
    70,
    'M3 2l6 5h6l6-5v12c0 11-18 11-18 0z',
    dot(8, 12, 1.4) + dot(16, 12, 1.4),
    ['M7 15h10q-5 9-10 0z', dot(12, 17.5, 2.6), 'M7 19.5q5-9 10 0z'],
  ],
  // A boat, by its sails.
  [
    190,
    'M1 16h22l-4 6H5z',
    'M11.3 1h1.4v15h-1.4z',
    ['M11 2v12H3z', 'M13 2v12h8z', 'M11 5v9H5zM13 5v9h6z'],
  ],
  // A rocket, by its portholes.
  [
    350,
    'M12 1q8 6 6 18H6Q4 7 12 1z',
    'M6 13v6l-4 4v-6zM18 13v6l4 4v-6zM10 19h4l-2 4z',
    [dot(12, 8.5, 2.6), dot(12, 14.5, 2.6), dot(12, 8, 2.1) + dot(12, 15, 2.1)],
  ],
  // A mushroom, by its spots.
  [
    110,
    'M1 15C1-2 23-2 23 15z',
    'M9 15h6l1 8H8z',
    [dot(7, 10.5, 2.8), dot(12, 7.5, 2.8), dot(17, 10.5, 2.8)],
  ],
];

/** Below this the three faces are different pictures; from here on, versions of one. */
const ONE_PICTURE_FROM = 0.45;

/** A built-in picture. The versions of one differ in a detail, and ever less in colour. */
export function picture({ family, similarity }: MemoryCue, variant: number): TemplateResult {
  const isOne = similarity >= ONE_PICTURE_FROM;
  const index = family + (isOne ? 0 : variant * 3);
  const [hue, body, ink, details] = PICTURES[index % PICTURES.length] as Picture;
  // Different pictures lose their own colours too, as the levels go.
  const [base, spread] = isOne
    ? [hue, 260 * (1 - similarity) ** 1.5]
    : [family, 120 - 400 * Math.max(0, similarity - 0.2)];
  return html`
    <svg class="face picture" viewBox="-1 -1 26 26">
      <path d=${body} fill="oklch(0.7 0.15 ${base + (variant - 1) * spread})" />
      <path d=${ink} fill="#1f2c3d" />
      <path d=${details[variant] ?? ''} fill="#fff" stroke="#1f2c3d" stroke-width=".8" />
    </svg>
  `;
}
