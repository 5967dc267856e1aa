import { ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-reader.js';
import { encodingOf } from '../word-list/text.js';
import { damaged } from './errors.js';
import type { Meter } from './limits.js';

/** What opening a part counts for at least, so that a workbook cannot ask for millions. */
const MIN_PART = 16_384;

export interface Zip {
  readonly has: (name: string) => boolean;
  /** The text of a part, piece by piece. */
  readonly read: (name: string) => AsyncGenerator<string>;
}

const refuse = (): Promise<never> => Promise.reject(damaged());

async function* textOf(part: FileEntry): AsyncGenerator<string> {
  const { writable, readable } = new TransformStream<Uint8Array, Uint8Array>();
  const reader = readable.getReader();
  const isWhole = part.getData(writable).then(
    () => true,
    () => reader.cancel().then(refuse, refuse),
  );
  isWhole.catch(() => undefined);
  let decoder: TextDecoder | undefined;
  try {
    for (let piece; (piece = (await reader.read().catch(refuse)).value);)
      yield (decoder ??= new TextDecoder(encodingOf(piece))).decode(piece, { stream: true });
    await isWhole;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** Opens a zip file. Each part that is read is first counted, at the size that it claims. */
export async function openZip(bytes: Uint8Array, countBytes: Meter): Promise<Zip> {
  const options = { useWebWorkers: false, checkSignature: true };
  const file = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
  const entries = await new ZipReader(file, options).getEntries().catch(refuse);
  const parts = new Map(
    entries.map((entry) => [entry.filename.replaceAll('\\', '/').toLowerCase(), entry]),
  );
  return {
    has: (name) => parts.has(name.toLowerCase()),
    read(name) {
      const part = parts.get(name.toLowerCase());
      if (!part || part.directory) throw damaged();
      countBytes(Math.max(part.uncompressedSize, part.compressedSize, MIN_PART));
      return textOf(part);
    },
  };
}
