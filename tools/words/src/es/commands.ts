import type { Verb } from './sources.js';

/**
 * Verbs whose command is not their present (`haz`, not `hace`), or that have none. The forms that
 * people use are in the supplement.
 */
const IRREGULAR =
  /^(dar|decir|estar|haber|ir|poder|salir|ser|soler|ver)$|(hacer|poner|tener|venir)$/;

/**
 * The third person singular of the two presents: `mira` and `mire`, `pide` and `pida`. Other tenses
 * that end so are longer than the infinitive, or an imperfect (`pedía`), or take no n (`quise`).
 */
function presents({ infinitive, forms }: Verb): string[] {
  const imperfect = infinitive.endsWith('ar') ? null : `${infinitive.slice(0, -2)}ía`;
  return forms.filter(
    (form) =>
      /[ae]$/.test(form) &&
      form.length <= infinitive.length &&
      form !== imperfect &&
      forms.includes(`${form}n`),
  );
}

/**
 * A verb's commands with one pronoun attached, for tú, usted, ustedes and vosotros. A command takes
 * only the pronouns that the infinitive does, and a reflexive one only of its own person. The
 * accent that the longer word needs is not written: `miralo`, `mirenme`, `miradla`.
 */
export function commandsWithPronoun(verb: Verb): string[] {
  const { infinitive, forms, pronouns } = verb;
  if (IRREGULAR.test(infinitive)) return [];
  const attach = (command: string, ...barred: string[]): string[] =>
    pronouns.filter((one) => !barred.includes(one)).map((one) => command + one);

  const familiarEnding = infinitive.endsWith('ar') ? 'a' : 'e';
  const vosotros = `${infinitive.slice(0, -1)}d`;
  return [
    ...presents(verb).flatMap((form) =>
      form.endsWith(familiarEnding)
        ? attach(form, 'se')
        : [...attach(form, 'te'), ...attach(`${form}n`, 'te')],
    ),
    ...(forms.includes(vosotros) ? attach(vosotros, 'te', 'se') : []),
  ];
}
