import type { RecreoStorage } from '@recreo/web-components';
import type { Stored } from './bookmark.js';

/** An element's keys are `recreo:<game>:<id>:<name>`, and this page has one element. */
const nameOf = (key: string): string => key.split(':').slice(3).join(':');

/** A save opens without its moves. The first stays, to show that the game has begun. */
const withFirstMove = (name: string, value: unknown): unknown =>
  name === 'moves' && Array.isArray(value) ? value.slice(0, 1) : value;

/** An element's storage that lasts as long as the page, so two pupils at one computer share nothing. */
export class PageStorage implements RecreoStorage {
  private readonly values: Map<string, string>;
  private lastGame: string | undefined;

  constructor(stored: Stored = {}) {
    this.values = new Map(
      Object.entries(stored).map(([name, json]) => [name, JSON.stringify(json)]),
    );
    this.lastGame = Object.keys(stored).find((name) => name.startsWith('game:'));
  }

  /** The game in play, and the pupil's preferences, which decide its rules. */
  get stored(): Stored {
    const needed = [...this.values].filter(
      ([name]) => name === this.lastGame || name === 'preferences',
    );
    return Object.fromEntries(
      needed.map(([name, text]) => [name, JSON.parse(text, withFirstMove)]),
    );
  }

  getItem(key: string): string | null {
    return this.values.get(nameOf(key)) ?? null;
  }

  setItem(key: string, value: string): void {
    const name = nameOf(key);
    if (name.startsWith('game:')) this.lastGame = name;
    this.values.set(name, value);
  }

  removeItem(key: string): void {
    this.values.delete(nameOf(key));
  }
}
