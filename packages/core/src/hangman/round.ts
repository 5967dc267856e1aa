import type { Step } from '../game.js';
import { drawByTheme, drawEveryWord } from './draw.js';
import type { HangmanSetup } from './options.js';
import { hasLetter, hide } from './slots.js';
import { history, isOver, result, timeBonus } from './standing.js';
import type { HangmanEvent, HangmanState, JokerStatus, RoundOutcome } from './types.js';

export type HangmanStep = Step<HangmanState, HangmanEvent>;
type Run = Pick<HangmanState, 'rules' | 'seed' | 'past' | 'jokers'>;

function startRound(
  setup: HangmanSetup,
  { rules, seed, past, jokers }: Run,
  previous: HangmanState['round'] | null,
  now: number,
): HangmanState {
  const { themes, rng } = setup;
  const number = (previous?.number ?? 0) + 1;
  const next = rng(`${seed}/round/${number}`);
  const { theme, word, used, left } =
    rules.draw === 'every-word'
      ? drawEveryWord(next, themes, past.used)
      : drawByTheme(next, themes, previous?.themeId, past.used);
  // Worked out afresh each round, so that a saved run follows a list that has been edited.
  const end = left !== undefined && rules.rounds === null && { last: number + left };
  // A restored run may draw a word without any of its letters, which nobody could play.
  const { alphabet } = hasLetter(word, rules.alphabet) ? rules : setup.rules;
  return {
    rules: { ...rules, alphabet },
    seed,
    past: { ...past, used },
    round: { number, ...end, themeId: theme.id, theme: theme.name, word, startedAt: now },
    jokers,
    hidden: hide(word, alphabet),
    hits: '',
    misses: '',
    endsAt: rules.roundMs === null ? null : now + rules.roundMs,
    outcome: null,
    at: now,
  };
}

export function firstRound(setup: HangmanSetup, seed: string): HangmanState {
  const past = { score: 0, cleared: 0, errors: 0, timeMs: 0, used: [], history: [] };
  return startRound(setup, { rules: setup.rules, seed, past, jokers: setup.jokers }, null, 0);
}

const IN_NEXT_ROUND: Record<JokerStatus, JokerStatus> = {
  ready: 'ready',
  expired: 'ready',
  active: 'used',
  used: 'used',
};

export function nextRound(setup: HangmanSetup, state: HangmanState, now: number): HangmanStep {
  const { score, cleared, errors, timeMs } = result(state);
  const past = { score, cleared, errors, timeMs, used: state.past.used, history: history(state) };
  const jokers = Object.fromEntries(
    Object.entries(state.jokers).map(([joker, status]) => [joker, IN_NEXT_ROUND[status]]),
  );
  const next = startRound(
    setup,
    { rules: state.rules, seed: state.seed, past, jokers },
    state.round,
    now,
  );
  return { state: next, events: [{ type: 'round-started', round: next.round.number }] };
}

/** Ends the round at the state's own time, after the events that led there. */
export function endRound({ state, events }: HangmanStep, outcome: RoundOutcome): HangmanStep {
  const ended = { ...state, outcome };
  const ending: HangmanEvent[] = [
    outcome === 'won'
      ? { type: 'round-won', timeBonus: timeBonus(ended) }
      : { type: 'round-lost', cause: outcome },
  ];
  if (isOver(ended)) ending.push({ type: 'over', won: result(ended).won });
  return { state: ended, events: [...events, ...ending] };
}
