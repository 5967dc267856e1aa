import {
  match,
  type MatchAction,
  type MatchState,
  type MatchView,
  type PlayedWord,
  type Tick,
  type WordleWords,
} from '@recreo/core';
import * as v from 'valibot';
import { TEACHER, type ClassView, type ClassWord, type Command } from '../../class-protocol.js';
import { CLASSES } from '../../limits.js';
import type { TableRow } from '../database/schema.js';
import { parse } from '../refusal.js';
import type { Rules } from '../tables/rulebook.js';
import { CLASS_GAMES } from './class-games.js';
import { lessonOf } from './lesson.js';

/** A finished match never changes, so the room itself notes whom the teacher strikes from its results. */
type Room = MatchState<unknown> & { readonly struck?: readonly string[] };
type Move = MatchAction<unknown> | Tick;

const teachersMove = v.object({
  type: v.literal('move'),
  player: v.literal(TEACHER),
  action: v.variant('type', [
    v.object({ type: v.picklist(['start', 'end', 'lock', 'unlock', 'readmit']) }),
    v.object({ type: v.literal('remove'), pupil: v.string() }),
  ]),
});

/** A move of the room's log, as the match takes it. In a Wordle, `give-up` is stored for one word. */
function forMatch(move: Move, isWordle: boolean): Move {
  if (move.type !== 'move') return move;
  const { player } = move;
  const action = move.action as Command | { type: 'give-up' };
  if (action.type === 'give-up') return isWordle ? { ...move, action: { type: 'skip' } } : move;
  if (player !== TEACHER) return move;
  return action.type === 'remove'
    ? { type: 'remove', target: action.pupil, player }
    : { type: action.type, player };
}

/** The rules of a class race: a match that the teacher moderates, and what each screen may know of it. */
export function classRules(row: TableRow, dictionary: unknown): Rules {
  const lesson = lessonOf(row);
  const { title, lang, options } = lesson;
  const { game, steps } = CLASS_GAMES[lesson.game](lesson, row.seed, dictionary as WordleWords);
  const race = match(game, {
    moderator: TEACHER,
    lateJoin: true,
    maxPlayers: CLASSES.pupils,
    limitMs: null,
  });

  function view(state: Room): MatchView {
    const all = race.view(state);
    const { struck } = state;
    if (!struck) return all;
    const players = all.players.filter(({ id }) => !struck.includes(id));
    const ahead = (place: number | null): number =>
      players.filter((other) => (other.place ?? 0) < (place ?? 0)).length;
    const placed = players.map((each) => ({ ...each, place: 1 + ahead(each.place) }));
    return { ...all, players: placed, removed: [...all.removed, ...struck] };
  }

  /** The words that a pupil has come to and finished. A game without words has a mark for each level. */
  function finishedBy(state: Room, id: string, cleared = 0): readonly Partial<PlayedWord>[] {
    const board = race.boardFor(state, id) as { round: number } | null;
    const words = board && game.outcomes?.(board).slice(0, board.round);
    return words ?? Array.from({ length: cleared }, () => ({ won: true }));
  }

  /** Where only some of the list is drawn, those that nobody reached are not known. */
  function inOrderOfPlay(state: Room, { players }: MatchView): ClassWord[] {
    const [longest = []] = players
      .map(({ id }) => finishedBy(state, id).map(({ word }) => word))
      .sort((a, b) => b.length - a.length);
    const placeOf = ({ word }: ClassWord): number =>
      longest.includes(word) ? longest.indexOf(word) : longest.length;
    const words = lesson.words.toSorted((a, b) => placeOf(a) - placeOf(b));
    return steps === words.length ? words : words.slice(0, longest.length);
  }

  function viewFor(state: Room, player: string): ClassView {
    const all = view(state);
    const players = all.players.filter(({ id }) => player === TEACHER || id === player);
    const marks = players.map(
      ({ id, result }) =>
        [id, finishedBy(state, id, result?.cleared).map(({ won = false }) => won)] as const,
    );
    const isIn = player === TEACHER || players.length > 0;
    return {
      ...race.viewFor(state, player),
      players,
      removed: [],
      title,
      lang,
      options,
      steps,
      pupils: all.players.length,
      removedCount: all.removed.length,
      isLocked: all.locked,
      marks: Object.fromEntries(marks),
      words: all.phase === 'over' && isIn ? inOrderOfPlay(state, all) : [],
    };
  }

  return {
    ...race,
    view,
    viewFor,
    step(state: Room, stored, now) {
      const move = forMatch(stored, lesson.game === 'wordle');
      if (move.type !== 'remove' || move.player !== TEACHER || view(state).phase !== 'over')
        return race.step(state, move, now);
      return { state: { ...state, struck: [...(state.struck ?? []), move.target] }, events: [] };
    },
    parseAction: (json) =>
      (json as { player: string }).player === TEACHER
        ? parse(teachersMove, json)
        : race.parseAction(json),
  };
}
