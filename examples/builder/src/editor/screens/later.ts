import { until } from 'lit/directives/until.js';

/** Draws a slow part in a task of its own, so that the page can take a key in between. The old part stays until then. */
export const later = (draw: () => unknown): unknown =>
  until(new Promise((resolve) => setTimeout(resolve)).then(draw));
