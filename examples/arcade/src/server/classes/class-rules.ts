import { match, type MatchView, type PlayedWord, type Result } from '@recreo/core';
import * as v from 'valibot';
import { TEACHER, type ClassView, type ClassWord, type Lesson } from '../../class-protocol.js';
import { CLASSES } from '../../limits.js';
import { parse } from '../refusal.js';
import type { Rules } from '../tables/rulebook.js';
import { CLASS_GAMES } from './class-games.js';
import { classSteps, type ClassState, type ClassStep } from './class-steps.js';
import { neverStored, pupilGame } from './pupil-game.js';

type ClassSeat = ClassState['seats'][number];

const teachersMove = v.object({
  type: v.literal('move'),
  player: v.literal(TEACHER),
  action: v.variant('type', [
    v.object({ type: v.picklist(['start', 'end', 'lock', 'unlock', 'readmit']) }),
    v.object({ type: v.literal('remove'), pupil: v.string() }),
  ]),
});

const NO_RESULT: Result = { over: false, won: false, score: 0, cleared: 0, errors: 0, timeMs: 0 };

/**
 * The rules of a class race: a match, with the teacher's moves and view.
 *
 * @throws A `RecreoError` for a word that the game cannot play.
 */
export function classRules(lesson: Lesson): Rules {
  const classGame = CLASS_GAMES[lesson.game](lesson);
  const game = pupilGame(classGame.game);
  const race = match(game, { minPlayers: 1, maxPlayers: CLASSES.pupils, limitMs: null });

  // The start and the end are sent to the whole class, so a state's standings are worked out once.
  const views = new WeakMap<ClassState, MatchView>();
  function view(state: ClassState): MatchView {
    const known = views.get(state) ?? race.view(state);
    views.set(state, known);
    return known;
  }

  const finishedBy = ({ board }: ClassSeat): readonly PlayedWord[] =>
    board ? classGame.finished(board.state) : [];

  function inOrderOfPlay({ seats }: ClassState): ClassWord[] {
    const [longest = []] = seats.map(finishedBy).sort((a, b) => b.length - a.length);
    const played = longest.map(({ word }) => word);
    const placeOf = ({ word }: ClassWord): number =>
      played.includes(word) ? played.indexOf(word) : played.length;
    return lesson.words.toSorted((a, b) => placeOf(a) - placeOf(b));
  }

  function viewFor(state: ClassState, player: string): ClassView {
    const isShown = ({ id }: { id: string }): boolean => player === TEACHER || id === player;
    const shared = view(state);
    const seats = state.seats.filter(isShown);
    const board = seats.find(({ id }) => id === player)?.board;
    const marks = seats.map((seat) => [seat.id, finishedBy(seat).map(({ won }) => won)] as const);
    const { title, lang, options } = lesson;
    return {
      ...shared,
      player,
      players: shared.players.filter(isShown),
      board: board ? game.view(board) : null,
      ...(board && { startsAt: (state.startsAt ?? 0) + board.from }),
      title,
      lang,
      options,
      pupils: state.seats.length,
      removed: [],
      removedCount: state.removed.length,
      isLocked: state.isLocked,
      steps: classGame.steps,
      marks: Object.fromEntries(marks),
      words: state.phase === 'over' && (board || player === TEACHER) ? inOrderOfPlay(state) : [],
    };
  }

  function resultFor(state: ClassState, player: string): Result {
    const own = view(state).players.find(({ id }) => id === player);
    const result = own?.result ?? NO_RESULT;
    const over = state.phase === 'over';
    return { ...result, over, won: over && own?.place === 1 && result.cleared > 0 };
  }

  return {
    ...race,
    start: (seed): ClassState => ({ ...race.start(seed), isLocked: false, removed: [] }),
    step: classSteps(game, (state, action, now) => race.step(state, action, now) as ClassStep),
    view,
    viewFor,
    resultFor,
    parseState: neverStored,
    parseAction: (json) =>
      (json as { player: string }).player === TEACHER
        ? parse(teachersMove, json)
        : race.parseAction(json),
  };
}
