import type * as fc from 'fast-check';
import { RecreoError } from '../error.js';
import { TICK, type AnyGame, type Step } from '../game.js';
import { demand } from './demand.js';
import { isSame } from '../same.js';
import { brief, holds, isJson, throughJson } from './json.js';
import { playScript, type Script, type Turn } from './script.js';

/** The laws that each generated game is checked against by itself. */
export type LawName =
  | 'deterministic'
  | 'immutable-json'
  | 'ticks-do-not-matter'
  | 'total'
  | 'secrets-stay-in-the-state'
  | 'resumable';

export type AnyTurn = Turn<unknown, unknown, unknown>;
/** Throws if the script shows that the game breaks the law. */
export type Law = (game: AnyGame, script: Script<unknown, unknown>) => void;

/** Games that were generated from `actions` with `seed`, and played. */
interface Played {
  readonly games: readonly { readonly seed: string; readonly turns: readonly AnyTurn[] }[];
  readonly actions: fc.Arbitrary<unknown>;
  readonly seed: number;
}

/** Throws if the games, taken together, show that the game breaks the law. */
export type StrictLaw = (game: AnyGame, played: Played) => void;

/** A word list makes a state larger than this; a match of sixteen players does not. */
const MAX_STATE_LENGTH = 32_768;
/** No game has this many deadlines between two moves, unless one of them never passes. */
const MAX_DEADLINES = 10_000;

const viewsOf = (game: AnyGame, state: unknown): unknown[] => [
  game.view(state),
  game.concealedView?.(state) ?? null,
];

const sameStep = (a: Step<unknown, unknown>, b: Step<unknown, unknown>): boolean =>
  isSame(a.state, b.state) && isSame(a.events, b.events);

const deterministic: Law = (game, script) => {
  demand(isSame(game.start(script.seed), game.start(script.seed)), 'One seed gave two starts.');
  const again = playScript(game, script);
  playScript(game, script).forEach((turn, index) => {
    const twin = again[index];
    demand(twin !== undefined && sameStep(turn, twin), 'The same moves gave another outcome.');
  });
};

const immutableJson: Law = (game, script) => {
  const watched: AnyGame = Object.assign(Object.create(game) as AnyGame, {
    step(state: unknown, action: unknown, now: number) {
      const before = JSON.stringify([state, action]);
      const step = game.step(state, action, now);
      demand(JSON.stringify([state, action]) === before, '`step` changed its input.');
      demand(
        before.length <= MAX_STATE_LENGTH,
        `A state is over ${MAX_STATE_LENGTH} characters of JSON.`,
      );
      return step;
    },
  });
  for (const { before, action, state, events } of playScript(watched, script)) {
    const parts = { before, action, state, events, views: viewsOf(game, state) };
    for (const [name, part] of Object.entries(parts))
      demand(isJson(part), `Not plain JSON: ${name}.`);
  }
};

/** Makes a turn again, with a tick just before and at each deadline. Gives the last one's time. */
function stepThroughDeadlines(game: AnyGame, turn: AnyTurn, since: number): number {
  let state = turn.before;
  const events: unknown[] = [];
  const idle = (now: number): void => {
    const step = game.step(state, TICK, now);
    demand(
      step.state === state && step.events.length === 0,
      'A tick with no deadline did something.',
    );
  };

  for (let count = 0, due = game.deadline(state); due !== null && due <= turn.now; count++) {
    demand(count < MAX_DEADLINES && due >= since, 'A deadline does not pass, or lies in the past.');
    idle(due - 1);
    const step = game.step(state, TICK, due);
    events.push(...step.events);
    [state, since, due] = [step.state, due, game.deadline(step.state)];
  }
  idle(turn.now);

  const step = game.step(state, turn.action, turn.now);
  demand(
    sameStep(turn, { state: step.state, events: [...events, ...step.events] }),
    'Ticks changed the outcome.',
  );
  return isSame(step.state, state) ? since : turn.now;
}

const ticksDoNotMatter: Law = (game, script) => {
  let lastChange = 0;
  for (const turn of playScript(game, script)) {
    const [early, onTime] = [-1000, 0].map((shift) =>
      game.step(turn.before, turn.action, lastChange + shift),
    );
    demand(isSame(early, onTime), 'A time before the last change did not count as that time.');
    lastChange = stepThroughDeadlines(game, turn, lastChange);
  }
};

const isRejection = (event: unknown): event is { reason: unknown } =>
  (event as { type?: unknown } | null)?.type === 'rejected';

const total: Law = (game, script) => {
  for (const { before, now, state, events } of playScript(game, script)) {
    for (const { reason } of events.filter(isRejection)) {
      demand(typeof reason === 'string' && /^[\w-]+$/.test(reason), 'A reason is not a code.');
      demand(isSame(state, game.step(before, TICK, now).state), 'A rejected move cost something.');
    }
    const standing = game.result(before);
    demand(!standing.over || isSame(game.result(state), standing), 'A finished game changed.');
  }
};

const SHOWS_THE_STATE =
  'A view or an event holds the whole state. If the game hides nothing, give it `secrets: () => []`.';

const secretsStayInTheState: Law = (game, script) => {
  const opening = { state: game.start(script.seed), events: [] };
  for (const { state, events } of [opening, ...playScript(game, script)]) {
    demand(!JSON.stringify(viewsOf(game, state)).includes(script.seed), 'A view holds the seed.');
    demand(!JSON.stringify(events).includes(script.seed), 'An event holds the seed.');
    const shown = [viewsOf(game, state), events];
    if (!game.secrets) demand(!holds(shown, state), SHOWS_THE_STATE);
    for (const secret of game.secrets?.(state) ?? [])
      demand(!holds(shown, secret), `A view or an event holds the secret ${brief(secret)}.`);
  }
};

function refusesTick(game: AnyGame): boolean {
  try {
    game.parseAction(TICK);
    return false;
  } catch (error) {
    return error instanceof RecreoError;
  }
}

const resumable: Law = (game, script) => {
  demand(refusesTick(game), '`parseAction` does not refuse a tick with a RecreoError.');
  for (const turn of playScript(game, script)) {
    const restored = game.parseState(throughJson(turn.before));
    const action = turn.action === TICK ? TICK : game.parseAction(throughJson(turn.action));
    demand(
      isSame(viewsOf(game, restored), viewsOf(game, turn.before)),
      'A restored game looks different.',
    );
    demand(
      sameStep(game.step(restored, action, turn.now), turn),
      'A restored game goes on differently.',
    );
  }
};

export const LAWS: Record<LawName, Law> = {
  deterministic,
  'immutable-json': immutableJson,
  'ticks-do-not-matter': ticksDoNotMatter,
  total,
  'secrets-stay-in-the-state': secretsStayInTheState,
  resumable,
};
