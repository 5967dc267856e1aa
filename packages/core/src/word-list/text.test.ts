import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { MAX_WORD_LIST_BYTES } from './text.js';
import { bytes, ENCODERS, read, refusal } from './words.fixture.js';

describe('encodings', () => {
  const expected = { themes: { '': ['ñu', 'l’àvia', 'œuf'] }, warnings: [] };

  it.each(Object.entries(ENCODERS))('reads %s', (_, encode) => {
    expect(read(encode('ñu\r\nl’àvia\r\nœuf'))).toEqual(expected);
    expect(read(encode('\ufeffñu\r\nl’àvia\r\nœuf'))).toEqual(expected);
  });

  it('reads Windows-1252, and not as Latin-1', () => {
    expect(read(bytes('\xf1u\nl\x92\xe0via\n\x9cuf'))).toEqual(expected);
    expect(read(bytes('caf\xe9')).themes).toEqual({ '': ['café'] });
  });

  it.each(['ni\x96o', 'habitaci\x97n', 'cami\xa2n', 'l\x87piz', 'ni\xa4o', 'r\xa1o'])(
    "flags what a Mac's or DOS's encoding makes of %j",
    (word) => {
      expect(read(bytes(`oso\n${word}`)).warnings).toEqual([expect.stringMatching(/^2 /)]);
    },
  );

  it('takes a buffer, a part of one, and the bytes of another realm', () => {
    expect(read(bytes('oso').buffer).themes).toEqual({ '': ['oso'] });
    expect(read(bytes('famoso').subarray(3)).themes).toEqual({ '': ['oso'] });
    expect(read(runInNewContext('new Uint8Array([121, 111]).buffer')).themes['']).toEqual(['yo']);
  });

  it('leaves out only the words that a wrong encoding has damaged', () => {
    expect(read(bytes('cami\xf3n\n\xc3\xb1u'))).toEqual({
      themes: { '': ['camión'] },
      warnings: ['2 unplayable Ã±u'],
    });
  });

  it.each([
    ['.xlsx, .ods and .docx', 'PK\x03\x04\x14\0'],
    ['.xls and .doc', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0'],
    ['PDF', '%PDF-1.7\nobj'],
    ['RTF', '{\\rtf1 gato}'],
    ['a web page', '\n<!DOCTYPE html>\n<p>Not found'],
    ['JSON', '["gato", "oso"]'],
    ['UTF-32', '\xff\xfe\0\0a\0\0\0'],
    ['a stray zero', 'gato\0\noso'],
    ['UTF-16 with no mark', 'o\0s\0o\0'],
  ])('refuses %s and says how to save the list', (_, content) => {
    expect(refusal(bytes(content))).toMatch(/^word-list-not-text .*CSV UTF-8/);
  });
});

describe('limits', () => {
  it('reads 5 MB and refuses more', () => {
    expect(read('oso'.padEnd(MAX_WORD_LIST_BYTES)).themes).toEqual({ '': ['oso'] });
    expect(refusal('oso'.padEnd(MAX_WORD_LIST_BYTES + 1))).toMatch(/^word-list-too-large .*5 MB/);
    expect(refusal(new ArrayBuffer(MAX_WORD_LIST_BYTES + 1))).toMatch(/^word-list-too-large/);
  });

  it.each([
    ['accents', '\u0301\u0323'],
    ['letters', 'a'],
    ['quotes', '"'],
  ])('leaves out a huge run of %s', (_, unit) => {
    const { themes, warnings } = read(`oso\na${unit.repeat(500_000)}`);
    expect([themes, warnings.length]).toEqual([{ '': ['oso'] }, 1]);
  });
});
