// The part of the page benchmarks that runs in the browser. It clicks and waits by itself, because
// Playwright's own selectors would be long tasks on a slowed CPU.
import type { LitElement } from 'lit';

/** Milliseconds from each key to its paint, and of each task over 50. */
export interface Timings {
  readonly keys: number[];
  readonly tasks: number[];
}

export const timings: Timings = { keys: [], tasks: [] };

const painted = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

const game = (): LitElement => document.body.firstElementChild as LitElement;

const find = (selector: string): HTMLElement | null =>
  (game().shadowRoot ?? document).querySelector(selector);

/** Runs scripts, and gives the time until the page's element is painted. */
export async function startUp(scripts: readonly string[]): Promise<number> {
  const texts = await Promise.all(scripts.map(async (name) => (await fetch(name)).text()));
  await painted();
  const started = performance.now();
  for (const text of texts)
    document.head.append(Object.assign(document.createElement('script'), { text }));
  await game().updateComplete;
  await painted();
  const took = performance.now() - started;
  game().focus();
  return took;
}

/** Adds every key and long task to `timings` from now on. */
export async function observe(): Promise<void> {
  await painted();
  new PerformanceObserver((list) =>
    timings.tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  addEventListener(
    'keydown',
    ({ timeStamp }) => void painted().then(() => timings.keys.push(performance.now() - timeStamp)),
    true,
  );
}

export async function waitFor(selector: string, text = /^/): Promise<void> {
  while (!text.test(find(selector)?.textContent ?? '') || !find(selector)) await painted();
  await painted();
}

/** Gives the time from the click until something is painted that `selector` and `text` match. */
export async function click(button: string, selector = button, text?: RegExp): Promise<number> {
  await painted();
  const started = performance.now();
  (find(button) as HTMLElement).click();
  await (selector === button ? painted() : waitFor(selector, text));
  return performance.now() - started;
}

export async function send(action: object): Promise<void> {
  await painted();
  (game() as LitElement & { session: { send(action: object): void } }).session.send(action);
  await painted();
}

/** Ends today's game, to learn the key of its statistics, and fills that with ten years of days. */
export async function storeTenYears(): Promise<void> {
  await send({ type: 'give-up' });
  const key = Object.keys(localStorage).find((name) => name.includes(':statistics:')) ?? '';
  const stored = JSON.parse(localStorage.getItem(key) ?? '') as { records: [{ puzzle: number }] };
  const records = Array.from({ length: 3653 }, (_, ago) => ({
    puzzle: stored.records[0].puzzle - 1 - ago,
    won: ago % 97 !== 96,
    tries: 1 + (ago % 5),
  }));
  localStorage.clear();
  localStorage.setItem(key, JSON.stringify({ format: 1, records: records.reverse() }));
}
