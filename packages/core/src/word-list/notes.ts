// The notes that a vocabulary list puts beside a word: `la mesa (f.)`, `bonito/a`, `bonito, -a`.

const IN_BRACKETS = /^[([]([^()[\]]+)[)\]] (?=.)|(?<=[^ ]) ?[([]([^()[\]]+)[)\]]$/g;
/** A feminine or a plural. With no hyphen it must be short, or `mar/ola` would be one. */
const ENDING = /(?<=\p{L}{3})(?:(?:, | ?\/ ?)-(\p{L}{0,4}(?:as?|es))|\/(\p{L}?as?))$/iu;

/** The text round a comma that belongs to a note, and so separates no cells. */
export const COMMA_IN_NOTE =
  /\p{L}, -\p{L}{0,4}(?:as?|es)(?!\p{L})|\([^(),\n]{1,30}, [^()\n]{1,30}\)/giu;

/** The word without its notes, and the notes as they go with a clue: `(f.)`, `(-a)`, or `''`. */
export function takeNotes(entry: string): [word: string, note: string] {
  const notes: string[] = [];
  const word = entry
    .replace(IN_BRACKETS, (_, before?: string, after?: string) => {
      notes.push(before ?? after ?? '');
      return '';
    })
    .replace(ENDING, (_, long?: string, short?: string) => {
      notes.unshift(`-${long ?? short ?? ''}`);
      return '';
    });
  return [word, notes.length ? `(${notes.join(', ')})` : ''];
}
