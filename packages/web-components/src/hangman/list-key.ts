import type { ElementStorage } from '../storage/element-storage.js';

/**
 * The key under which a list's run and top ten are stored. A list is stored under a digest of all
 * that its host wrote, clues and all. So that editing a clue orphans nothing, a note under the
 * digest of its words alone says where its data is.
 */
export class ListKey {
  readonly key: string;

  /** @param hasData - Whether anything is stored under a key. */
  constructor(
    private readonly store: ElementStorage,
    asWritten: string,
    private readonly ofWords: string,
    hasData: (key: string) => boolean,
  ) {
    const found = [asWritten, this.noted, ofWords].find((key) => key && hasData(key));
    this.key = found ?? asWritten;
    if (found) this.note();
  }

  private get noted(): string {
    return this.store.readFields(`list:${this.ofWords}`, {
      key: (stored) => (typeof stored === 'string' ? stored : ''),
    }).key;
  }

  /** To be called whenever something may have been stored under the key. */
  note(): void {
    const { key, ofWords } = this;
    if (key !== ofWords && key !== this.noted) this.store.writeFields(`list:${ofWords}`, { key });
  }
}
