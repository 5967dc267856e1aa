const reference = (character: string): string => `&#${character.codePointAt(0) ?? 0};`;

/** Text for HTML, in ASCII, so that the charset of the page that it goes into is no matter. */
export const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replace(/[<>"]|[^ -~]/gu, reference);

/** An element without content. A filter that goes by patterns finds no `<` or `>` in its values. */
export function tag(name: string, attributes: Readonly<Record<string, string>>): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${written.join('')}></${name}>`;
}
