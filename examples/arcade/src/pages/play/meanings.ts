const SCRIPT = '/recreo-meanings.js';

/**
 * Fetches the words' meanings for a word game, which starts without waiting for them. If they do
 * not arrive, the next game asks again.
 */
export function loadMeanings(): void {
  if (document.querySelector(`script[src="${SCRIPT}"]`)) return;
  const script = Object.assign(document.createElement('script'), { src: SCRIPT });
  script.addEventListener('error', () => script.remove());
  document.head.append(script);
}
