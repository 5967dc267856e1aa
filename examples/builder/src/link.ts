import { digest } from '@recreo/core';
import { strToU8 } from 'fflate';
import type { Design } from './design.js';
import { designInFirstLink } from './first-format.js';
import { pack, unpack } from './packing.js';
import type { Problem } from './problems.js';
import { FORMAT, fromStored, toStored } from './stored-design.js';

/** Far more than a class's vocabulary, and within what browsers and learning platforms accept. */
export const MAX_LINK = 30_000;

/** What a link may inflate to. A real list takes about three times its link. */
const MAX_DESIGN_BYTES = 1_000_000;

/** It comes last, so any cut damages it, and the link ends in no punctuation for a chat to trim. */
const checksumOf = (packed: string): string => digest(packed).slice(0, 6);

/**
 * The design goes after the `#`, which a browser never sends to a server.
 *
 * @returns `null` if it is too long for a link.
 */
export function linkTo(design: Design, base = location.href): string | null {
  const stored = toStored(design);
  if (strToU8(JSON.stringify(stored)).length > MAX_DESIGN_BYTES) return null;
  const packed = pack(stored);
  const { href } = new URL(`play.html#format=${FORMAT}&d=${packed}&c=${checksumOf(packed)}`, base);
  return href.length > MAX_LINK ? null : href;
}

/** The query of a link that always opens a new game, for the whole class. */
export const PROJECTOR = '?projector';

export const projected = (link: string): string => link.replace('#', `${PROJECTOR}#`);

/** A game's link, in whatever sentence or HTML it was sent. It ends with its checksum. */
export const linkIn = (text: string): string | undefined =>
  /#format=\d+(?:&|&amp;)d=[\w-]*(?:(?:&|&amp;)c=\w*)?/.exec(text)?.[0].replaceAll('&amp;', '&');

/** Whether links made here open on other devices. */
export const canShareLinks = (base = location.href): boolean => /^https?:/.test(base);

/** @param text - An address, its part from the `#` on, or the HTML of an iframe that holds it. */
export function designInLink(text: string): Design | Problem {
  const address = /<iframe[^>]*\ssrc="([^"]*)/.exec(text)?.[1]?.replaceAll('&amp;', '&') ?? text;
  const fragment = /#(.*)/s.exec(address.trim())?.[1] ?? '';
  const fields = new URLSearchParams(fragment);
  const format = Number(fields.get('format'));
  if (format === 1) return designInFirstLink(fragment) ?? 'incomplete';
  if (format > FORMAT) return 'newer';
  if (format !== FORMAT) return 'format='.startsWith(fragment) ? 'incomplete' : 'not-a-game';

  const packed = fields.get('d') ?? '';
  if (packed.length > MAX_LINK) return 'too-large';
  if (fields.get('c') !== checksumOf(packed)) return 'incomplete';
  try {
    return fromStored(unpack(packed, MAX_DESIGN_BYTES)) ?? 'not-a-game';
  } catch (error) {
    return error instanceof RangeError ? 'too-large' : 'incomplete';
  }
}
