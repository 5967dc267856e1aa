import { fold, type Language } from './language.js';

/** Shorter beginnings are shared by chance too often: `cara`, `carne`, `carro`. */
const MIN_ROOT = 4;

export const wordsIn = (text: string): string[] => text.match(/[\p{L}·]+/gu) ?? [];

function areRelatives(language: Language, hidden: string, said: string): boolean {
  if ([hidden, `${hidden}s`, `${hidden}es`].includes(said)) return true;
  const [shorter = '', longer = ''] = [language.root(hidden), language.root(said)].sort(
    (a, b) => a.length - b.length,
  );
  return shorter.length >= MIN_ROOT ? longer.startsWith(shorter) : longer === shorter;
}

/**
 * The words of a meaning that give its entry away: a word of the entry, or one that begins with its
 * root or that its root begins with. It goes by letters, so it also stops a few that only look alike.
 */
export function leaks(language: Language, entry: string, meaning: string): string[] {
  const hidden = wordsIn(fold(language, entry)).filter((word) => !language.links.includes(word));
  return wordsIn(meaning).filter((said) =>
    hidden.some((word) => areRelatives(language, word, fold(language, said))),
  );
}
