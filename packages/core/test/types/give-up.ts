// Giving up compiles wherever a built-in game takes it, though `WordleAction` and `MemoryAction` do
// not name it.
import {
  createSession,
  localSeat,
  match,
  memory,
  wordle,
  type Game,
  type GiveUp,
  type MemoryAction,
  type MemoryEvent,
  type MemoryState,
  type MemoryView,
  type Session,
} from '../../src/index.js';

const game = wordle({ words: { answers: ['gatos'], guesses: null } });
game.step(game.start(''), { type: 'give-up' }, 0);
createSession(game).send({ type: 'give-up' });
createSession(memory()).send({ type: 'give-up' });

const race = match(game);
const session = createSession(race);
race.step(session.state, { type: 'move', player: 'ana', action: { type: 'give-up' } }, 0);
session.send({ type: 'move', player: 'ana', action: { type: 'give-up' } });
localSeat(race, session, 'ana').send({ type: 'move', action: { type: 'give-up' } });

export const named: Session<MemoryState, MemoryAction | GiveUp, MemoryView, MemoryEvent> =
  createSession(memory());

declare const counter: Game<number, { type: 'add' }, number, never>;
// @ts-expect-error This game cannot be given up.
createSession(counter).send({ type: 'give-up' });
// @ts-expect-error A Wordle has no cells.
createSession(game).send({ type: 'pick', cell: 0 });
// @ts-expect-error Nor has it in a match.
localSeat(race, session, 'ana').send({ type: 'move', action: { type: 'pick', cell: 0 } });
