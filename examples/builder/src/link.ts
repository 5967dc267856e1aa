import { COLORS, GAMES, type Design } from './design.js';

/** Far more than a class's vocabulary, and within what browsers and learning platforms accept. */
export const MAX_LINK = 30_000;

/** The design goes after the `#`, which a browser never sends to a server. */
export function linkTo({ game, attributes, colors }: Design, base: string): string {
  const fields = new URLSearchParams({ format: '1', game, ...attributes, ...colors });
  return new URL(`play.html#${fields.toString()}`, base).href;
}

/** `null` for a link that is not the builder's. */
export function designIn(hash: string): Design | null {
  const { format, game: name, ...fields } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const game = GAMES.find((known) => known === name);
  if (format !== '1' || !game) return null;
  const colors = COLORS.flatMap((color) =>
    /^#[\da-f]{6}$/i.test(fields[color] ?? '') ? [[color, fields[color]] as const] : [],
  );
  return { game, attributes: fields, colors: Object.fromEntries(colors) };
}
