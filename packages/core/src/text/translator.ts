const BUILT_IN = ['es', 'ca', 'en'];

/** Each message in Spanish, Catalan and English, or as one text that every language shows. */
export type Catalogue<Key extends string> = Readonly<
  Record<Key, string | readonly [es: string, ca: string, en: string]>
>;

/**
 * A caller's own messages, by language tag and key. `{name}` in a message stands for a value, and
 * `one|other` chooses by the language's rule for the value `n`. What a language lacks is shown in
 * Spanish.
 */
export type Messages<Key extends string = string> = Readonly<
  Record<string, Readonly<Partial<Record<Key, string>>> | undefined>
>;

/** Gives the message for a key, with its values filled in. */
export type Translate<Key extends string> = (
  key: Key,
  values?: Readonly<Record<string, string | number | Date>>,
) => string;

/** Which language to write in, and with which words. */
export interface TextOptions<Key extends string = string> {
  /** A language tag, such as `ca` or `en-GB`. The default, and that of other languages, is Spanish. */
  readonly lang?: string | undefined;
  /** Replaces messages, or adds a language. */
  readonly messages?: Messages<Key> | undefined;
}

/** What {@link createTranslator} gives. */
export interface Translator<Key extends string> {
  /** The language in use, without its region. */
  readonly lang: string;
  /** Writes a message in it. */
  readonly translate: Translate<Key>;
}

/** A message's forms. Each is its text, split so that the names of its values are at the odd indexes. */
type Parsed = Readonly<Record<'uncounted' | 'one' | 'other', readonly string[]>>;

/**
 * Chooses a language and fills in messages, as the elements and the built-in texts do.
 *
 * @param catalogue - The messages, by key.
 * @param options - The language, and any messages that replace those.
 * @example
 * ```ts
 * import { createTranslator } from '@recreo/core/text';
 *
 * const catalogue = { lives: ['{n} vida|{n} vidas', '{n} vida|{n} vides', '{n} life|{n} lives'] } as const;
 * createTranslator(catalogue, { lang: 'en-GB' }).translate('lives', { n: 3 }); // '3 lives'
 * ```
 */
export function createTranslator<Key extends string>(
  catalogue: Catalogue<Key>,
  { lang = '', messages }: TextOptions<NoInfer<Key>> = {},
): Translator<Key> {
  const ownMessages = (tag: string) =>
    Object.entries(messages ?? {}).find(([other]) => other.toLowerCase() === tag)?.[1];

  const wanted = lang.toLowerCase();
  const [base = ''] = wanted.split(/[-_]/);
  const isKnown = BUILT_IN.includes(base) || (ownMessages(wanted) ?? ownMessages(base));
  const chosen = isKnown && /^[a-z]{2,3}$/.test(base) ? base : 'es';
  // Mexico writes 1.5 where Spain writes 1,5. A malformed tag would make formatting throw.
  const locale = chosen === base && /^[a-z]+-[a-z]{2}$/.test(wanted) ? wanted : chosen;

  function format(value: string | number | Date): string {
    if (value instanceof Date) {
      return value.toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
    }
    // `toLocaleString` is slow, and a memory grid's labels hold 128 numbers that need no separator.
    const isPlain = typeof value !== 'number' || (value < 1000 && value % 1 === 0);
    return isPlain ? String(value) : value.toLocaleString(locale);
  }

  /** The built-in languages need no `Intl`, which is slow to start. */
  const isSingular = (n: unknown): boolean =>
    BUILT_IN.includes(chosen) ? n === 1 : new Intl.PluralRules(locale).select(Number(n)) === 'one';

  function parse(key: Key): Parsed {
    const own = [wanted, chosen].map((tag) => ownMessages(tag)?.[key]);
    const texts = [catalogue[key]].flat();
    const message =
      [...own, texts[BUILT_IN.indexOf(chosen)], texts[0]].find(
        (text) => typeof text === 'string',
      ) ?? '';
    const [one = '', other = one] = message.split('|');
    const partsOf = (text: string): string[] => text.split(/\{(\w+)\}/);
    return { uncounted: partsOf(message), one: partsOf(one), other: partsOf(other) };
  }

  const parsed = new Map<Key, Parsed>();
  const translate: Translate<Key> = (key, values = {}) => {
    let forms = parsed.get(key);
    if (!forms) parsed.set(key, (forms = parse(key)));
    const parts = !('n' in values)
      ? forms.uncounted
      : isSingular(values.n)
        ? forms.one
        : forms.other;
    return parts.reduce(
      (text, part, index) => text + (index % 2 ? format(values[part] ?? `{${part}}`) : part),
    );
  };
  return { lang: chosen, translate };
}
