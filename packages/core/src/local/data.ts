import { fieldsOf, type Field, type Fields } from './fields.js';

/** Somewhere to keep text under keys. `localStorage` and `sessionStorage` are two. */
export interface LocalStorage {
  /** The text under a key, or `null`, at once and not by promise. It may throw. */
  getItem(key: string): string | null;
  /** Stores a string. If it throws, the value is kept in memory and the player is told. */
  setItem(key: string, value: string): void;
  /** Deletes a key. Without it, the key is given an empty text. */
  removeItem?(key: string): void;
}

/** Where a {@link LocalData} keeps its values. It is asked each time, so it may change. */
export interface LocalPlace {
  /** `undefined` stores nothing. It may throw. */
  storage(): LocalStorage | undefined;
  /** What every key begins with. */
  prefix(): string;
  /** Called once, when storage first refuses something that the player would miss. */
  onUnsaved?(): void;
}

/** The format of the values that are written field by field. Saves, statistics and top tens have their own. */
const FORMAT = 1;

/**
 * One game's stored values, each JSON with a format number. Storage may be missing, full or hold
 * anything: then values live in memory, and the game goes on.
 */
export class LocalData {
  /** What could not be stored. */
  private readonly unstored = new Map<string, string>();
  /** Storage is read each time, as another tab may write. Years of statistics are parsed only if it has. */
  private readonly lastRead = new WeakMap<object, { text: string; value: unknown }>();
  private hasWarned = false;

  constructor(private readonly place: LocalPlace) {}

  /** A value that is missing or that `parse` refuses gives `undefined`. `parse` must be pure. */
  read<Value>(name: string, parse: (json: unknown) => Value): Value | undefined {
    const text = this.textOf(name);
    if (text === '') return undefined;
    const last = this.lastRead.get(parse);
    if (last?.text === text) return last.value as Value;
    try {
      const value = parse(JSON.parse(text));
      this.lastRead.set(parse, { text, value });
      return value;
    } catch {
      return undefined;
    }
  }

  /** What is stored under a name, unparsed, or `''`. */
  textOf(name: string): string {
    const key = this.place.prefix() + name;
    try {
      return this.unstored.get(key) ?? this.place.storage()?.getItem(key) ?? '';
    } catch {
      return '';
    }
  }

  /** Whether a value is stored under a name. */
  has(name: string): boolean {
    return this.read(name, Boolean) ?? false;
  }

  /** Reads what {@link writeFields} wrote. */
  readFields<Shape>(name: string, fields: Fields<Shape>): Shape {
    const stored = this.read(name, fieldsOf);
    const known = stored?.format === FORMAT ? stored : {};
    return Object.fromEntries(
      Object.entries<Field<unknown>>(fields).map(([key, read]) => [key, read(known[key])]),
    ) as Shape;
  }

  /** Stores an object that has no format of its own. */
  writeFields(name: string, fields: object): void {
    this.write(name, { format: FORMAT, ...fields });
  }

  /** Returns whether it was stored. It never writes over data from a newer release. */
  write(name: string, value: { readonly format: number }): boolean {
    const key = this.place.prefix() + name;
    const text = JSON.stringify(value);
    this.unstored.delete(key);
    const isNewer = this.read(name, (json) => (json as typeof value).format > value.format);
    this.unstored.set(key, text);
    try {
      const storage = this.place.storage();
      if (storage === undefined) return false;
      if (!isNewer) {
        storage.setItem(key, text);
        return this.unstored.delete(key);
      }
    } catch {
      // It stays in memory.
    }
    if (name !== 'preferences') this.reportUnsaved();
    return false;
  }

  /** Deletes a value. */
  remove(name: string): void {
    const key = this.place.prefix() + name;
    this.unstored.delete(key);
    try {
      const storage = this.place.storage();
      if (storage?.removeItem) storage.removeItem(key);
      else storage?.setItem(key, '');
    } catch {
      // A storage that cannot be reached holds nothing.
    }
  }

  /** Tells the player, once, that something will not outlast the page. */
  reportUnsaved(): void {
    if (!this.hasWarned) this.place.onUnsaved?.();
    this.hasWarned = true;
  }
}
