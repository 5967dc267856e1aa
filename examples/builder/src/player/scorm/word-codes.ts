// A place names each word that was played, and 500 words would not fit. So, wherever JSON has a word
// of the list, a table has its place in the list, once, and the JSON only the step from the table's
// last entry to this one. Words come in order, so the steps compress to almost nothing.

/** Begins a step. No text of a teacher's or a pupil's has it. */
const STEP = '\u0001';

export interface Coded {
  /** Two characters a word, in base 36. */
  readonly table: string;
  readonly json: unknown;
}

const mapTexts = (json: unknown, change: (text: string) => string): unknown =>
  JSON.parse(JSON.stringify(json), (_, value: unknown) =>
    typeof value === 'string' ? change(value) : value,
  );

export function withCodes(value: unknown, words: readonly string[]): Coded {
  const table: number[] = [];
  let last = 0;
  const json = mapTexts(value, (text) => {
    const place = words.indexOf(text);
    if (place < 0) return text;
    if (!table.includes(place)) table.push(place);
    const step = table.indexOf(place) - last;
    last += step;
    return `${STEP}${step}`;
  });
  return { table: table.map((place) => place.toString(36).padStart(2, '0')).join(''), json };
}

export function withWords({ table, json }: Coded, words: readonly string[]): unknown {
  let last = 0;
  return mapTexts(json, (text) => {
    if (!text.startsWith(STEP)) return text;
    last += Number(text.slice(1));
    return words[parseInt(table.slice(2 * last, 2 * last + 2), 36)] ?? '';
  });
}
