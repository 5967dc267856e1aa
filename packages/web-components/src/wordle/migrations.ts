// How the first two releases named a list and saved its games.
import {
  digest,
  type SeriesState,
  type WordleGame,
  type WordleMode,
  type WordleState,
} from '@recreo/core';
import { fieldsOf, type SavedGame } from '@recreo/core/local';
import { isWordleWords, type Settings } from './vocabulary.js';

const SAME_IF_EQUAL = [
  'src',
  'dictionary',
  'answer',
  'puzzle',
  'daily',
  'timeZone',
  'epoch',
  'attempts',
  'mode',
  'accents',
  'alphabet',
  'seed',
  'draw',
];

/** How many other lists came before this one in elements that nothing else told apart. */
function listsBefore(host: Settings & Element): number {
  if (host.id || host.words === undefined) return 0;
  const lengthOf = ({ words }: Settings): unknown =>
    isWordleWords(words) && words.answers[0]?.normalize('NFC').length;
  const all = (host.getRootNode() as ParentNode).querySelectorAll<Settings & Element>(
    host.localName,
  );
  const lists = [...all]
    .filter((other) => !other.id && other.words !== undefined && lengthOf(other) === lengthOf(host))
    .filter((other) =>
      SAME_IF_EQUAL.every((name) => fieldsOf(other)[name] === fieldsOf(host)[name]),
    )
    .map(({ words }) => JSON.stringify(words));
  return Math.max(0, [...new Set(lists)].indexOf(JSON.stringify(host.words)));
}

/** A file was known by `src` as it was written, which two pages may share. */
export function oldListName(host: Settings & Element, variant: object): string {
  const place = host.words === undefined ? host.src : host.id || location.pathname;
  return digest({ place, ...variant, position: listsBefore(host) || undefined }).slice(0, 12);
}

interface OldExercise {
  readonly seed: string;
  readonly earlier: readonly WordleState[];
  readonly board: WordleState;
  readonly gaveUp: boolean;
}

type GameOf = (deal: { word: string; clue: null; mode: WordleMode }) => WordleGame;

/** An exercise kept every board that had ended. A series keeps their places in the list. */
function asSeries(
  { seed, earlier, board, gaveUp }: OldExercise,
  words: readonly string[],
  gameOf: GameOf,
): SeriesState<WordleState> {
  const game = gameOf({ word: board.answer, clue: null, mode: board.rules.mode });
  const results = earlier.map((each) => game.result(game.parseState(each)));
  const sum = (name: 'score' | 'errors'): number =>
    results.reduce((all, each) => all + each[name], 0);
  return {
    seed,
    rounds: words.length,
    played: earlier.map(({ answer }) => words.indexOf(answer)),
    marks: results.map(({ won }) => Number(won)).join(''),
    past: { score: sum('score'), errors: sum('errors'), timeMs: 0 },
    item: words.indexOf(board.answer),
    board,
    startedAt: 0,
    skipped: false,
    gaveUp,
    at: board.at,
  };
}

/** A game had its word and its mode only in its state. A broken one counts as missing. */
export function upgraded(
  old: SavedGame,
  exercise: readonly string[] | undefined,
  gameOf: GameOf,
): SavedGame | undefined {
  const save = fieldsOf(old.save);
  try {
    if (exercise) {
      const state = asSeries(save.state as OldExercise, exercise, gameOf);
      return { ...old, save: { ...save, game: 'series:wordle', state } };
    }
    const { answer, rules } = save.state as WordleState;
    return { ...old, deal: { word: answer, mode: rules.mode } };
  } catch {
    return undefined;
  }
}
