/** A browser looks no further than this for the charset. */
const HEAD_BYTES = 1024;

const NEEDS = {
  'no doctype, so quirks mode': /^<!doctype html>/i,
  'no charset, so garbled words': /<meta charset="utf-8"/i,
  'no viewport, so half size on a phone': /<meta name="viewport" content="width=device-width/i,
};

/** What a whole page of HTML lacks at its start. */
export function faultsOfPage(html: string): string[] {
  const head = Buffer.from(html).subarray(0, HEAD_BYTES).toString();
  return Object.entries(NEEDS).flatMap(([fault, need]) => (need.test(head) ? [] : [fault]));
}
