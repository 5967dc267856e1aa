import type { LanguageCode } from '../../protocol.js';

/**
 * Fetches the words' meanings for a word game, which starts without waiting for them. If they do
 * not arrive, the next game asks again.
 */
export function loadMeanings(lang: LanguageCode): void {
  const src = `/recreo-meanings${lang === 'es' ? '' : `-${lang}`}.js`;
  if (document.querySelector(`script[src="${src}"]`)) return;
  const script = Object.assign(document.createElement('script'), { src });
  script.addEventListener('error', () => script.remove());
  document.head.append(script);
}
