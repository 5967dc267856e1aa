// Decides what separates the cells of a text. Every line has a vote, so a few odd ones decide nothing.
import { findHeader, findLoneHeader, findOtherHeader, HEADER_RANK } from './header.js';
import { withoutListMarker } from './markers.js';
import { PAIR_SIGN } from './pairs.js';
import { firstRows, NO_DELIMITER, QUOTED } from './rows.js';

export const DELIMITERS = ['\t', ';', '|', ','];
/** Between columns that are aligned with spaces. */
export const ALIGNED = /(?<=[\p{L}.)?!]) {2,}(?=[\p{L}¿¡])/u;
/** A tab between two texts. Beside another delimiter, or at an end of its line, it is padding. */
const INNER_TAB = /[^\s,;|] {0,3}\t[ \t]*[^\s,;|]/;
const FIRST_SIGN = RegExp(`[;|]|${PAIR_SIGN.source}`);
/** Signs that no phrase has, between two texts: `##`, ` / `, ` > `. */
const OTHER_SIGN =
  /(?<=\p{L} )[#/\\~*+>@%$^_]{1,4}(?= \p{L})|(?<=\p{L})[#/\\~>@%$^=]{2,4}(?=\p{L})/u;
/** `Perro ladrador, poco mordedor`: a capital, and several words on each side of every comma. */
const SENTENCE = /^[¿¡]?\p{Lu}[^\s,]* \p{Ll}[^,]*(?:, \p{Ll}[^\s,]* [^,]+)+$/u;

export interface Separator {
  /** One of {@link DELIMITERS}, {@link NO_DELIMITER} for pairs and plain lists, or a space for aligned columns. */
  readonly delimiter: string;
  readonly hasHeader?: boolean;
  /** Whether some lines have commas that separate nothing. */
  readonly hasPhrases?: boolean;
  /** A sign that most lines have, and that may or may not separate. */
  readonly unknown?: string | undefined;
}

/** A line's sign is the first that it has, since a clue may hold any other. */
function signOf(line: string): string | undefined {
  if (INNER_TAB.test(line)) return '\t';
  const [sign] = FIRST_SIGN.exec(line) ?? [];
  if (sign) return ';|'.includes(sign) ? sign : NO_DELIMITER;
  return OTHER_SIGN.exec(line)?.[0] ?? (ALIGNED.test(line) ? ' ' : undefined);
}

/** The delimiter that reveals the surest header. Of two, the one that stands outside quotes. */
function byHeader(text: string, bare: string): string | undefined {
  const ranks = DELIMITERS.map((delimiter) => {
    if (!bare.includes(delimiter)) return HEADER_RANK.none;
    const rows = firstRows(text, delimiter);
    return Math.max(findHeader(rows)[0], findOtherHeader(rows) ? HEADER_RANK.alone + 0.5 : 0);
  });
  const best = Math.max(...ranks);
  return best > HEADER_RANK.alone ? DELIMITERS[ranks.indexOf(best)] : undefined;
}

/** @param isTable - Whether the caller has said that the text has columns. */
export function findSeparator(text: string, isTable: boolean): Separator {
  const bare = text.replace(QUOTED, 'x');
  const headed = byHeader(text, bare);
  if (headed) return { delimiter: headed, hasHeader: true };

  // In a tie, the sign that a clue is less likely to hold comes first.
  const votes = new Map(['\t', ';', '|', NO_DELIMITER].map((sign) => [sign, 0]));
  const count = { lines: 0, commas: 0, sentences: 0 };
  for (const [written] of bare.matchAll(/\S.*/g)) {
    const line = withoutListMarker(written);
    const sign = signOf(written.includes('\t') ? written : line);
    const comma = line.indexOf(',');
    count.lines++;
    if (sign) votes.set(sign, (votes.get(sign) ?? 0) + 1);
    if (comma >= 0 && !signOf(line.slice(0, comma + 1))) count.commas++;
    if (comma >= 0 && line.length < 999 && SENTENCE.test(line)) count.sentences++;
  }
  const { lines, commas, sentences } = count;
  const isKnown = (sign: string): boolean => sign === NO_DELIMITER || DELIMITERS.includes(sign);
  const [[sign, most] = [NO_DELIMITER, 0]] = [...votes]
    .filter(([sign, votes]) => isKnown(sign) || (votes > 1 && votes * 2 > lines))
    .sort((a, b) => b[1] - a[1]);

  // A header with one column says that there is no other, unless one line holds all the words.
  const isColumn = lines > 2 && findLoneHeader(firstRows(text, NO_DELIMITER)) !== undefined;
  const arePhrases = !/,[^ ]/.test(`${bare}\n`) && (isColumn || sentences === commas);
  const isCommas = commas > most && commas * 2 >= lines && (isTable || lines < 2 || !arePhrases);
  if (isCommas) return { delimiter: ',' };
  if (!isKnown(sign) && sign !== ' ') return { delimiter: NO_DELIMITER, unknown: sign };
  const delimiter = most > 0 ? sign : NO_DELIMITER;
  return { delimiter, hasPhrases: commas > most };
}
