/** A few nouns end like an infinitive too. They lose their plural, so that no verb gains one. */
const INFINITIVE = /[aeií]r(se)?$/;

/** Other endings, as in `crisis`, `tórax` and `déficit`, have no plural that is certain. */
const RULES: readonly (readonly [ending: RegExp, replacement: string])[] = [
  [/[aeiouáéó]$/, '$&s'],
  [/[íúdjlnr]$|[áéíóú]s$/, '$&es'],
  [/(?<=[aeiouáéíóú])z$/, 'ces'],
];

/** The regular plural of a noun or adjective, if it has one. Its accent is left where it was. */
export function regularPlural(word: string): string | null {
  const rule = RULES.find(([ending]) => ending.test(word));
  return rule && !INFINITIVE.test(word) ? word.replace(...rule) : null;
}
