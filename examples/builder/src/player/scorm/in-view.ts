// Moodle gives a package a frame at least 680 px tall, under its own header. On a laptop or a phone
// the keyboard and the warnings would start below the window.
import { orUndefined } from '../../or-undefined.js';
import { ancestorsOf } from './platform.js';

/** The room that a bar fixed to the top of a window takes. */
function barHeight(outer: Window): number {
  const bars = outer.document
    .elementsFromPoint(outer.innerWidth / 2, 1)
    .filter((element) => /fixed|sticky/.test(outer.getComputedStyle(element).position))
    .map((element) => element.getBoundingClientRect().bottom);
  // A fixed element that is taller than this holds the page, and covers nothing.
  return Math.max(0, ...bars.filter((bottom) => bottom < outer.innerHeight / 3));
}

/** Makes `main` no taller than the platform's window, and scrolls that to show all of it. */
export function keepInView(main: HTMLElement): void {
  const outer = ancestorsOf(window).findLast((frame) => orUndefined(() => frame.document));
  if (!outer || outer === window) return;
  const show = (): void => {
    main.style.height = `min(100vh, ${outer.innerHeight - barHeight(outer)}px)`;
    main.scrollIntoView({ block: 'end', behavior: 'instant' });
  };
  main.style.position = 'relative';
  show();
  const listening = new AbortController();
  const { signal } = listening;
  for (const frame of [window, outer]) frame.addEventListener('resize', show, { signal });
  main.addEventListener('recreo-start', show);
  addEventListener('pagehide', () => listening.abort());
}
