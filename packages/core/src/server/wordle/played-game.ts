// A game is stored as one line, because a move reads and writes the player's other recent games too:
// `cañón cañon hard 6 gatos:1x9k2 -:8fj3a` is the answer, its letters, the mode, the tries allowed,
// and then each guess, or `-` for giving up, with a digest of its id.
import { hash } from '../../digest.js';
import { mistake } from '../../mistake.js';
import { keyboardFor, targetOf } from '../../wordle/keyboard.js';
import { markLetters } from '../../wordle/marks.js';
import type { WordleSetup } from '../../wordle/options.js';
import { giveUp, guess } from '../../wordle/rules.js';
import type {
  WordleAction,
  WordleEvent,
  WordleMode,
  WordleRules,
  WordleState,
} from '../../wordle/types.js';

const GAVE_UP = '-';
const LINE = /^\S+ \p{L}+ (?:normal|hard|ultra) [1-9]\d*(?: (?:\p{L}+|-):[a-z\d]+)+$/u;

/** A game keeps its own word and mode, whatever becomes of the calendar and the player's choice. */
export interface PlayedGame {
  readonly answer: string;
  readonly target: string;
  readonly mode: WordleMode;
  readonly attempts: number;
  readonly moves: readonly { readonly word: string; readonly idDigest: string }[];
}

/** 32 bits: enough to tell a few texts apart, and too few to give one away. */
export const shortDigest = (text: string): string => ((hash(text)[0] ?? 0) >>> 0).toString(36);

export const lineOf = ({ answer, target, mode, attempts, moves }: PlayedGame): string =>
  [
    answer,
    target,
    mode,
    attempts,
    ...moves.map(({ word, idDigest }) => `${word}:${idDigest}`),
  ].join(' ');

export function parseLine(line: string): PlayedGame {
  const [answer = '', target = '', mode, attempts, ...rest] = line.split(' ');
  const moves = rest.map((move) => {
    const [word = '', idDigest = ''] = move.split(':');
    return { word, idDigest };
  });
  const fits = moves.every(({ word }) => word === GAVE_UP || word.length === target.length);
  if (!LINE.test(line) || !fits) throw mistake('invalid-save', 'game', 'a stored Wordle', line);
  return { answer, target, mode: mode as WordleMode, attempts: Number(attempts), moves };
}

export function outcomeOf({ target, attempts, moves }: PlayedGame): 'won' | 'lost' | 'unfinished' {
  const last = moves.at(-1)?.word;
  if (last === target) return 'won';
  return last === GAVE_UP || moves.length >= attempts ? 'lost' : 'unfinished';
}

/** A day's game only ever gives way to one that has got further. A finished one has been counted. */
export function isFurther(game: PlayedGame, other: PlayedGame | undefined): boolean {
  if (!other) return true;
  if (outcomeOf(other) !== 'unfinished') return false;
  return outcomeOf(game) !== 'unfinished' || game.moves.length > other.moves.length;
}

/** The keyboard has every accent of the answers, so `keyboardFor` need not read the whole list. */
const rulesFor = ({ rules }: WordleSetup, answer: string): WordleRules => ({
  ...rules,
  keyboard: keyboardFor(rules, [rules.keyboard], answer),
});

export function newGame(setup: WordleSetup, answer: string, mode: WordleMode): PlayedGame {
  const rules = rulesFor(setup, answer);
  return { answer, target: targetOf(answer, rules), mode, attempts: rules.attempts, moves: [] };
}

export function stateOf(setup: WordleSetup, game: PlayedGame): WordleState {
  const { answer, target, mode, attempts, moves } = game;
  const rows = moves
    .filter(({ word }) => word !== GAVE_UP)
    .map(({ word }) => ({ word, marks: markLetters(word, target) }));
  const rules = { ...rulesFor(setup, answer), mode, attempts };
  return { rules, answer, target, rows, gaveUp: rows.length < moves.length || undefined, at: 0 };
}

/**
 * Makes a move, or tells again what a move with this id did. A rejected guess needs no record,
 * since no later move could make it allowed.
 */
export function playMove(
  setup: WordleSetup,
  game: PlayedGame,
  action: WordleAction,
  id: string,
): { game: PlayedGame; events: readonly WordleEvent[] } {
  const idDigest = shortDigest(id);
  const index = game.moves.findIndex((move) => move.idDigest === idDigest);
  const made = game.moves[index];
  if (made) {
    const before = stateOf(setup, { ...game, moves: game.moves.slice(0, index) });
    const { events } =
      made.word === GAVE_UP ? giveUp(before, 0) : guess(setup, before, made.word, 0);
    return { game, events };
  }

  const before = stateOf(setup, game);
  const { state, events } =
    action.type === 'guess' ? guess(setup, before, action.word, 0) : giveUp(before, 0);
  if (state === before) return { game, events };
  const word = state.rows[before.rows.length]?.word ?? GAVE_UP;
  return { game: { ...game, moves: [...game.moves, { word, idDigest }] }, events };
}
