// A check for every format: an entry that does not look like its neighbours gets a warning.
import { namesThemes, namesWords } from './names.js';

/** What no word or phrase holds, whatever its neighbours do. */
const NEVER_IN_A_WORD = [
  // Markup, a separator, a bullet or an error value.
  /[^\p{L}\p{M}\d ,.'’·¿?¡!&–-]|&\w+;/u,
  // A dash, a comma, dots or spaces that lead to a clue.
  / [-–] |^[-–]|\p{L},\p{L}|\.{3} ?\p{L}| {3}/u,
  // Numbering inside it.
  /(?:^| )\d+\. /,
  // What stands for a letter that an encoding has lost.
  /\p{Ll}[?–¿¡]\p{L}/u,
];

const MARKUP = /<\/?(?:br|div|span|img|strong|em|font|[abipu])\b[^<>]*>|&[a-z]{2,8};|\*\*\S|\]\(/;
const ERROR_VALUE = /^(?:#[¡¿]?[A-Z/0]{3,}[!?]?|#{3,}|Err:\d+)$/;

/** What is odd only where few entries have it: the full stop and the length of a sentence. */
const TRAITS = [/\p{Ll}{2}\.$/u, /^(?:\S+ ){5}/];

/** How many of a list's first entries show what is usual in it. */
export const NEIGHBOURS = 200;

/** Perhaps a header that was not recognised as one, because it is out of place. */
const isHeaderLike = (word: string): boolean =>
  word.split(/ +/).every((part) => namesWords(part) || namesThemes(part));

export const isOddText = (text: string): boolean => MARKUP.test(text) || ERROR_VALUE.test(text);

/** Gives the test of a word among these neighbours. One that `isAlone` has neither clue nor theme. */
export function oddAmong(
  neighbours: readonly string[],
): (word: string, isAlone: boolean) => boolean {
  const isRare = (trait: RegExp): boolean =>
    neighbours.filter((word) => trait.test(word)).length * 2 < neighbours.length;
  const signs = [...NEVER_IN_A_WORD, ...TRAITS.filter(isRare)];
  return (word, isAlone) =>
    signs.some((sign) => sign.test(word)) || (isAlone && isHeaderLike(word));
}
