import { RecreoError } from '@recreo/core';
import { MAX_WORD_LIST_BYTES } from '@recreo/core/word-list';

/** The bytes of a word list, or enough of them for the reader to refuse it as too large. */
export async function fetchList(src: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(src);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let size = 0; reader && size <= MAX_WORD_LIST_BYTES;) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      size += value.length;
    }
    await reader?.cancel();
    return await new Blob(chunks).arrayBuffer();
  } catch (cause) {
    const message = `src: cannot load "${src}" (${(cause as Error).message}). It must be on this site, or allow CORS.`;
    throw new RecreoError('word-list-unreachable', message, { cause });
  }
}
