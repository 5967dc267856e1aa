import { takesWords, wordsLangOf, type Design } from '../design.js';
import { hasOwnWords } from './element.js';

export const CATALAN_DICTIONARY = 'recreo-words-ca.js';
export const CATALAN_ANSWERS = 'recreo-words-ca-answers.js';

const loads = new Map<string, Promise<HTMLScriptElement>>();

/** Runs a script that lies beside the page, once. Unlike `fetch`, it works from `file://`. */
export function loadScript(src: string): Promise<HTMLScriptElement> {
  const load =
    loads.get(src) ??
    new Promise<HTMLScriptElement>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src });
      script.onload = () => resolve(script);
      script.onerror = () => {
        loads.delete(src);
        script.remove();
        reject(new Error(`${src} could not be loaded`));
      };
      document.head.append(script);
    });
  loads.set(src, load);
  return load;
}

/** Whether its guesses are checked against the Catalan dictionary, whose licence keeps it in a file apart. */
export const usesCatalanDictionary = (design: Design): boolean =>
  wordsScriptOf(design) === CATALAN_DICTIONARY;

/** The script with the built-in words or the dictionary. The Spanish ones are in each game's own. */
function wordsScriptOf(design: Design): string | undefined {
  const lang = wordsLangOf(design);
  const hasDictionary = design.game === 'wordle' && design.options.dictionary !== 'none';
  if (lang === 'es' || !takesWords(design.game)) return undefined;
  if (hasDictionary) return `recreo-words-${lang}.js`;
  if (hasOwnWords(design)) return undefined;
  return lang === 'ca' ? CATALAN_ANSWERS : `recreo-words-${lang}.js`;
}

/** Only the built-in words have meanings. */
function meaningsScriptOf(design: Design): string | undefined {
  const lang = wordsLangOf(design);
  if (!takesWords(design.game) || hasOwnWords(design) || !('meanings' in design.options))
    return undefined;
  return lang === 'es' ? 'recreo-meanings.js' : `recreo-meanings-${lang}.js`;
}

/** The library's scripts that a design is played with. The words go before the game that looks for them. */
export const scriptsOf = (design: Design): string[] =>
  [wordsScriptOf(design), `recreo-${design.game}.js`, meaningsScriptOf(design)].filter(
    (name) => name !== undefined,
  );

/**
 * Loads what a page with the games' scripts still lacks. A game goes on without the meanings.
 *
 * @returns The wait for the words, if there are any to wait for.
 */
export function loadWords(design: Design): Promise<unknown> | undefined {
  const [words, meanings] = [wordsScriptOf(design), meaningsScriptOf(design)];
  if (meanings) loadScript(meanings).catch(() => null);
  // The answers alone would take the dictionary away from a later preview.
  return words === undefined ? undefined : loadScript(`recreo-words-${wordsLangOf(design)}.js`);
}
