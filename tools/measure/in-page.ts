// The part of page.ts that runs in the browser.
import type { LitElement } from 'lit';

/** Milliseconds: from script to playable, from each key to its paint, and of each long task. */
export interface Timings {
  readonly playable: number;
  readonly keys: number[];
  readonly tasks: number[];
}

const painted = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Loads an element's script, and then adds every key and long task to what it returns. */
export async function startUp(name: string): Promise<Timings> {
  const code = await (await fetch(`recreo-${name}.js`)).text();
  const element = document.body.firstElementChild as LitElement;
  const started = performance.now();
  document.head.append(Object.assign(document.createElement('script'), { text: code }));
  await element.updateComplete;
  await painted();
  const timings: Timings = { playable: performance.now() - started, keys: [], tasks: [] };

  await painted();
  new PerformanceObserver((list) =>
    timings.tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  addEventListener(
    'keydown',
    ({ timeStamp }) => void painted().then(() => timings.keys.push(performance.now() - timeStamp)),
    true,
  );
  element.focus();
  return timings;
}
