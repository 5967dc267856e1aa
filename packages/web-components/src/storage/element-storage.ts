import { checkOption } from '../element/check-option.js';
import { fieldsOf, type Field, type Fields } from './stored-fields.js';

/** Somewhere to keep text under keys. `localStorage` and `sessionStorage` are two. */
export interface RecreoStorage {
  /** The text under a key, or `null`, at once and not by promise. It may throw. */
  getItem(key: string): string | null;
  /** Stores a text. If it throws, the element keeps the value in memory and tells the player. */
  setItem(key: string, value: string): void;
}

/** `local` (the default) is `localStorage`; with `none`, nothing outlives the element. */
export type StorageOption = 'local' | 'none' | RecreoStorage;

/** A framework may pass a new storage object on each render. It is used, but starts no new game. */
export const isOtherStorage = (a: unknown, b: unknown): boolean =>
  a !== b && !(a instanceof Object && b instanceof Object);

/** The format of the elements' own values. Saves, statistics and top tens have core's. */
const FORMAT = 1;

interface Formatted {
  readonly format: number;
}

interface Owner {
  /** Whether the host keeps each player's records, so this browser must not. */
  hasAccounts?(): boolean;
  /** Called once, when storage first refuses something that the player would miss. */
  onUnsaved(): void;
}

/**
 * One element's stored values, each JSON with a format number. Storage may be missing, full or
 * hold anything: then values live in memory, and the game goes on.
 */
export class ElementStorage {
  /** What could not be stored. */
  private readonly unstored = new Map<string, string>();
  private hasWarned = false;

  constructor(
    private readonly host: { readonly id: string; readonly storage?: StorageOption | undefined },
    private readonly game: string,
    private readonly owner: Owner,
  ) {}

  /** A mistyped `storage` must not quietly store nothing. */
  checkOption(): void {
    const { storage = 'local' } = this.host;
    const isValid =
      typeof storage === 'string' ? /^(local|none)$/.test(storage) : 'setItem' in Object(storage);
    checkOption(isValid, 'storage', 'local, none, or an object with getItem and setItem', storage);
    // A promise would read as nothing stored, and the first move would replace the saved game.
    checkOption(!this.answersLater, 'storage', 'a getItem that answers at once', 'a promise');
  }

  /** A value that is missing or that `parse` refuses gives `undefined`. */
  read<Value>(name: string, parse: (json: unknown) => Value): Value | undefined {
    const key = this.keyOf(name);
    try {
      return parse(JSON.parse(this.unstored.get(key) ?? this.storage?.getItem(key) ?? ''));
    } catch {
      return undefined;
    }
  }

  /** Reads a value of the elements' own, field by field. */
  readFields<Shape>(name: string, fields: Fields<Shape>): Shape {
    const stored = this.read(name, fieldsOf);
    const known = stored?.format === FORMAT ? stored : {};
    return Object.fromEntries(
      Object.entries<Field<unknown>>(fields).map(([key, field]) => [key, field(known[key])]),
    ) as Shape;
  }

  writeFields(name: string, fields: object): void {
    this.write(name, { format: FORMAT, ...fields });
  }

  /** Returns whether it was stored. It never writes over data from a newer release. */
  write(name: string, value: Formatted): boolean {
    const key = this.keyOf(name);
    const text = JSON.stringify(value);
    this.unstored.delete(key);
    const isNewer = this.read(name, (json) => (json as Formatted).format > value.format);
    this.unstored.set(key, text);
    try {
      if (this.storage === undefined) return false;
      if (!isNewer) {
        this.storage.setItem(key, text);
        return this.unstored.delete(key);
      }
    } catch {
      // It stays in memory.
    }
    if (name !== 'preferences') this.reportUnsaved();
    return false;
  }

  reportUnsaved(): void {
    if (!this.hasWarned) this.owner.onUnsaved();
    this.hasWarned = true;
  }

  private get answersLater(): boolean {
    try {
      return 'then' in Object(this.storage?.getItem(this.keyOf('games')));
    } catch {
      return false;
    }
  }

  private keyOf(name: string): string {
    return `recreo:${this.game}:${this.host.id}:${name}`;
  }

  /** Merely reading `localStorage` throws in a sandboxed frame. */
  private get storage(): RecreoStorage | undefined {
    const { storage = this.owner.hasAccounts?.() ? 'none' : 'local' } = this.host;
    if (storage === 'local') return localStorage;
    return typeof storage === 'string' ? undefined : storage;
  }
}
