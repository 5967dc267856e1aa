/* eslint-disable no-control-regex -- Control characters are what tells a document from text. */
import { fieldError } from '../field-error.js';
import { tooManyBytes, wordListError } from './errors.js';

/** The largest input that is read, 5 MB. A download may stop once it has passed this. */
export const MAX_WORD_LIST_BYTES: number = 5_242_880;

/** PDF, RTF, JSON, HTML and XML show in how they start, and Office files in their control bytes. */
const DOCUMENT = /^(%PDF|\s*(\{|\[\s*["{]|<(!doctype|\?xml|html|head)))|[\0-\x08]/i;

/** What a byte-order mark says. Without one, a text is UTF-8. */
export const encodingOf = ([first]: Uint8Array): string =>
  first === 0xff ? 'utf-16le' : first === 0xfe ? 'utf-16be' : 'utf-8';

/** What is not valid Unicode is Excel's plain CSV. Node 20 reads that rightly only as a stream. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A text in NFC, with `\n` for every line end, and plain spaces in runs of up to three. */
export const tidy = (text: string): string =>
  text
    // What cannot be seen, and the fence that chat programs put round a list.
    .replace(/[\x1a\xad\u200b\u200e\u200f\u2060\ufeff]|^```.*/gm, '')
    .replace(/\r\n?|[\v\u2028\u2029]/g, '\n')
    .replace(/[^\S\n\t ]/g, ' ')
    .replace(/ {4,}/g, '   ')
    // Normalising takes quadratic time in a run of accents, and no letter has so many.
    .replace(/\p{M}{9}/gu, '\ufffd')
    .normalize('NFC');

/** `instanceof` would refuse the bytes of another realm, such as a frame or a test runner. */
export const sizeOf = (bytes: unknown): number | undefined =>
  (bytes as Partial<ArrayBuffer> | null | undefined)?.byteLength;

/** Any input as tidy text, without the control characters below a tab. */
export function readText(input: string | Uint8Array | ArrayBuffer): string {
  const isString = typeof input === 'string';
  const size = isString ? input.length : sizeOf(input);
  if (size === undefined) throw fieldError('invalid-argument', 'input', 'text or bytes', input);
  if (size > MAX_WORD_LIST_BYTES) throw tooManyBytes(MAX_WORD_LIST_BYTES);
  const text = isString ? input : decode(new Uint8Array(input));
  if (!DOCUMENT.test(text)) return tidy(text);
  const kinds = '.xlsx, .xls, .ods, .docx, PDF, HTML?';
  throw wordListError('not-text', `The list is not plain text (${kinds}). Save it as CSV UTF-8.`);
}
