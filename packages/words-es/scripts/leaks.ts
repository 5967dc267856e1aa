import { fold } from './spelling.js';

/** The small words of a phrase, which give nothing away. */
const LINKS = new Set(['a', 'con', 'de', 'el', 'y']);
/** Shorter beginnings are shared by chance too often: `cara`, `carne`, `carro`. */
const MIN_ROOT = 4;

export const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/**
 * Without the ending of gender, number or the infinitive, and the same for relatives that differ in
 * a diphthong or in spelling: `sueño` and `soñar`, `pesca` and `pesquero`.
 */
const root = (word: string): string =>
  word
    .replace(/(?<=...)([aei]r|[aeo]s?)$/, '')
    .replace(/qu|z/g, 'c')
    .replace(/gu$/, 'g')
    .replace('ue', 'o')
    .replace('ie', 'e');

function areRelatives(hidden: string, said: string): boolean {
  if ([hidden, `${hidden}s`, `${hidden}es`].includes(said)) return true;
  const [shorter = '', longer = ''] = [root(hidden), root(said)].sort(
    (a, b) => a.length - b.length,
  );
  return shorter.length >= MIN_ROOT ? longer.startsWith(shorter) : longer === shorter;
}

/**
 * The words of a meaning that give its entry away: a word of the entry, or one that begins with its
 * root or that its root begins with. It goes by letters, so it also stops a few that only look alike.
 */
export function leaks(entry: string, meaning: string): string[] {
  const hidden = wordsIn(fold(entry)).filter((word) => !LINKS.has(word));
  return wordsIn(meaning).filter((said) => hidden.some((word) => areRelatives(word, fold(said))));
}
