import type { Theme } from '@recreo/core';
import { parseWordList, type WordListWarning } from '@recreo/core/word-list';
import { checkOption } from '../element/attributes.js';
import { emit } from '../element/events.js';
import { fetchList } from './fetch-list.js';

interface Source {
  readonly words: string | readonly string[] | undefined;
  readonly src: string | undefined;
  readonly alphabet?: string | undefined;
  readonly theme?: string | undefined;
}

/** A repeat in a list is as likely a slip as one in a text. Its `line` is its place, from 1. */
function repeatsIn(words: readonly string[]): WordListWarning[] {
  const seen = new Set<string>();
  return words.flatMap((entry, index) => {
    const word = entry.trim().normalize('NFC').toLowerCase();
    const isNew = seen.size < seen.add(word).size;
    const message = 'It is in the list already.';
    return isNew
      ? []
      : [{ code: 'duplicate', reason: 'repeated', line: index + 1, entry, message }];
  });
}

/** A host's own words, from the `words` attribute or from the file at `src`. */
export class OwnWords {
  private download: { src: string; take?: () => ArrayBuffer } | undefined;

  /** @param onLoad - Called when a download ends, well or badly, to read again. */
  constructor(
    private readonly host: HTMLElement,
    private readonly onLoad: () => void,
  ) {}

  /**
   * The host's themes, or `null` if it gives none.
   *
   * @throws A `RecreoError` for a list that cannot be loaded or read.
   */
  read({ words, src, alphabet, theme }: Source): readonly Theme[] | 'loading' | null {
    const isText = (word: unknown): boolean => typeof word === 'string';
    checkOption(
      words === undefined || isText(words) || (Array.isArray(words) && words.every(isText)),
      'words',
      'a text or a list of words',
      typeof words,
    );
    if (src === undefined) this.download = undefined;
    if (words !== undefined && typeof words !== 'string') {
      this.warn(repeatsIn(words));
      return [{ id: '', name: theme ?? '', words }];
    }
    const input = words ?? (src === undefined ? null : this.bytesOf(src));
    if (input === null) return null;
    if (input === undefined) return 'loading';
    const { themes, warnings } = parseWordList(input, { alphabet, theme });
    this.warn(warnings);
    return themes;
  }

  warn(warnings: readonly WordListWarning[]): void {
    if (warnings.length === 0) return;
    console.warn(
      `<${this.host.localName}>: ${warnings.length} words need a look.`,
      warnings.slice(0, 20),
    );
    emit(this.host, 'recreo-warning', { warnings });
  }

  private bytesOf(src: string): ArrayBuffer | undefined {
    if (this.download?.src === src) return this.download.take?.();
    const download: typeof this.download = { src };
    const settle = (take: () => ArrayBuffer): void => {
      download.take = take;
      if (this.download === download) this.onLoad();
    };
    this.download = download;
    fetchList(src).then(
      (bytes) => settle(() => bytes),
      (error: unknown) =>
        settle(() => {
          // Whatever reads next tries again.
          this.download = undefined;
          throw error;
        }),
    );
    return undefined;
  }
}
