import type { MemoryCue } from '@recreo/core';

/** The distance from the centre to the edge, at an angle from straight up. */
type Outline = (angle: number) => number;

const TURN = 2 * Math.PI;
const POINTS = 120;
/** How far the three shapes go towards their mean. All the way, they would be one shape. */
const CONVERGENCE = 0.62;

/** The angle to the nearest of `count` evenly spread directions. */
const offAxis = (angle: number, count: number): number =>
  Math.abs(((angle + TURN / count / 2) % (TURN / count)) - TURN / count / 2);

/** Straight edges between tips at 1 and hollows at `inner`. */
const star =
  (tips: number, inner: number): Outline =>
  (angle) => {
    const [half, off] = [Math.PI / tips, offAxis(angle, tips)];
    return (inner * Math.sin(half)) / (Math.sin(off) + inner * Math.sin(half - off));
  };

const circle: Outline = () => 0.85;
const square: Outline = (angle) => 0.74 / Math.cos(offAxis(angle, 4));
const triangle = star(3, 0.5);
const diamond = star(4, 0.707);
const flower: Outline = (angle) => 0.55 + 0.42 * Math.abs(Math.cos(3 * angle));
const cross: Outline = (angle) =>
  Math.min(0.92 / Math.cos(offAxis(angle, 4)), 0.3 / Math.sin(offAxis(angle, 4)));

const FAMILIES: readonly (readonly Outline[])[] = [
  [circle, star(5, 0.42), square],
  [triangle, circle, cross],
  [square, flower, triangle],
  [star(5, 0.42), diamond, flower],
  [cross, square, star(5, 0.42)],
  [diamond, triangle, star(8, 0.55)],
];

/** One of three shapes that melt into each other as similarity grows, as a path around 0,0. */
export function shapePath({ family, similarity }: MemoryCue, variant: number): string {
  const outlines = FAMILIES[family % FAMILIES.length] ?? [];
  const blend = CONVERGENCE * similarity ** 1.5;
  const points = Array.from({ length: POINTS }, (_, index) => {
    const angle = (index * TURN) / POINTS;
    const radii = outlines.map((outline) => outline(angle));
    const mean = radii.reduce((sum, radius) => sum + radius) / radii.length;
    const radius = 100 * ((radii[variant] ?? mean) * (1 - blend) + mean * blend);
    return `${Math.round(radius * Math.sin(angle))} ${Math.round(-radius * Math.cos(angle))}`;
  });
  return `M${points.join(' ')}z`;
}
