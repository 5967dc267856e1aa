import {
  hangman,
  match,
  memory,
  wordle,
  type Game,
  type MatchGame,
  type Theme,
  type WordleWords,
} from '@recreo/core';
import { secureRng as rng } from '@recreo/core/server';
import { createHash } from 'node:crypto';
import { ALPHABETS } from '../../class-protocol.js';
import { LANGUAGES, type GameChoice } from '../../protocol.js';
import type { Db, TableRow } from '../database/schema.js';
import { Refusal } from '../refusal.js';
import { WORDS } from '../words.js';
import { kindOf } from './kinds.js';
import type { TableOptions } from './options.js';

/** Goes up whenever the same seed and moves would give another game. */
export const RULES_VERSION = 1;

export type Rules = MatchGame<unknown, unknown, unknown, unknown>;

function build(
  { game: name, lang }: GameChoice,
  options: object,
  words: unknown,
): Game<unknown, unknown, unknown, unknown> {
  if (name === 'memory') return memory({ ...options, rng });
  const rules = { ...options, alphabet: ALPHABETS[lang], rng };
  if (name === 'hangman') return hangman({ ...rules, themes: words as Theme[] });
  return wordle({ ...rules, words: words as WordleWords });
}

/** Gives each table its rules, with the very words that it began with. */
export class Rulebook {
  /** Checking a word list is slow, and the games that have one have few sets of options. */
  private readonly wordGames = new Map<string, Rules>();
  private readonly lists = new Map<string, unknown>();

  private constructor(
    private readonly db: Db,
    private readonly hashes: ReadonlyMap<string, string>,
  ) {}

  static async open(db: Db): Promise<Rulebook> {
    async function keep(list: unknown): Promise<string> {
      const words = JSON.stringify(list);
      const hash = createHash('sha256').update(words).digest('hex');
      await db
        .insertInto('wordLists')
        .values({ hash, words })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return hash;
    }
    const hashes = new Map<string, string>();
    for (const lang of LANGUAGES) {
      hashes.set(`hangman ${lang}`, await keep(WORDS[lang].themes));
      hashes.set(`wordle ${lang}`, await keep(WORDS[lang].fiveLetters));
    }
    return new Rulebook(db, hashes);
  }

  /** The hash of the list that a new table uses. The memory grid has none. */
  wordListOf({ game, lang }: GameChoice): string | null {
    return this.hashes.get(`${game} ${lang}`) ?? null;
  }

  async rulesOf(row: TableRow): Promise<Rules> {
    const { options, wordList, rulesVersion } = row;
    if (rulesVersion !== RULES_VERSION)
      throw new Refusal('rules-changed', `That table has version ${rulesVersion} of the rules.`);
    const words = wordList === null ? null : await this.listOf(wordList);
    const own = kindOf(row).rules?.(row, words);
    if (own) return own;
    const key = `${wordList ?? ''} ${options}`;
    const chosen = JSON.parse(options) as TableOptions;
    const rules = this.wordGames.get(key) ?? match(build(row, chosen.game, words), chosen.match);
    if (wordList !== null) this.wordGames.set(key, rules);
    return rules;
  }

  /** Always the same object, since a game indexes a dictionary only once. */
  private async listOf(hash: string): Promise<unknown> {
    if (this.lists.has(hash)) return this.lists.get(hash);
    const lists = this.db.selectFrom('wordLists').select('words');
    const { words } = await lists.where('hash', '=', hash).executeTakeFirstOrThrow();
    return this.lists.set(hash, this.lists.get(hash) ?? JSON.parse(words)).get(hash);
  }
}
