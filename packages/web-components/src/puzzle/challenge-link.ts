// A challenge is a word and a clue in a link to this same page. They are scrambled against a glance,
// and not against a program. The key is their checksum, so a link that is cut or changed is refused.
import { digest } from '@recreo/core';

/** A word that one player has picked for another. */
export interface Challenge {
  /** As they typed it. */
  readonly word: string;
  /** `''` for none. */
  readonly clue: string;
}

export const MAX_WORD = 40;
export const MAX_CLUE = 100;
const FORMAT = '1';

const parameterOf = ({ localName, id }: Element): string =>
  [localName, id].filter(Boolean).join('.');
const checksum = (text: string): string => digest(text).slice(0, 6);

const scrambled = (bytes: Uint8Array, key: string): Uint8Array =>
  bytes.map((byte, index) => byte ^ parseInt(digest([key, index]).slice(0, 2), 16));

export function linkTo(host: Element, { word, clue }: Challenge): string {
  const text = `${word}\n${clue}`;
  const bytes = scrambled(new TextEncoder().encode(text), checksum(text));
  const data = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_');
  const url = new URL(location.href);
  url.searchParams.set(parameterOf(host), FORMAT + checksum(text) + data.replaceAll('=', ''));
  return url.href;
}

/** The challenge in the page's address, if it has one. */
export function challengeIn(host: Element): Challenge | 'broken' | null {
  const code = new URLSearchParams(location.search).get(parameterOf(host));
  if (code === null) return null;
  const key = code.slice(1, 7);
  try {
    const data = atob(code.slice(7).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(data, (character) => character.charCodeAt(0));
    const text = new TextDecoder().decode(scrambled(bytes, key));
    const [word = '', clue = ''] = text.split('\n');
    const fits = word.length <= MAX_WORD && clue.length <= MAX_CLUE;
    return code.startsWith(FORMAT) && checksum(text) === key && fits ? { word, clue } : 'broken';
  } catch {
    return 'broken';
  }
}

export function leaveChallenge(host: Element): void {
  const url = new URL(location.href);
  url.searchParams.delete(parameterOf(host));
  history.replaceState(history.state, '', url);
}
