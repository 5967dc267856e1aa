const ROUNDS = 11;
const WARM_UP = 3;

/**
 * Takes a scripted game and does its set-up, untimed. It returns the timed part, which makes the
 * moves, and that returns the untimed part that describes the final state.
 */
export type Side<Played> = (script: Played) => () => () => string;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

function lap<Played extends { readonly moves: readonly unknown[] }>(
  side: Side<Played>,
  scripts: readonly Played[],
): { microseconds: number; outcome: string } {
  const runs = scripts.map(side);
  const started = performance.now();
  const ends = runs.map((run) => run());
  const elapsed = performance.now() - started;
  const moves = scripts.reduce((sum, script) => sum + script.moves.length, 0);
  return {
    microseconds: (elapsed * 1000) / moves,
    outcome: [...new Set(ends.map((describe) => describe()))].join('\n'),
  };
}

/**
 * Runs two sides in turns, and gives each one's median microseconds a move. Throws unless both
 * reach the same final states.
 */
export function race<Played extends { readonly moves: readonly unknown[] }>(
  own: Side<Played>,
  peer: Side<Played>,
  scripts: readonly Played[],
  peerScripts = scripts,
): [own: number, peer: number] {
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => {
    const [first, second] = [lap(own, scripts), lap(peer, peerScripts)];
    if (first.outcome !== second.outcome) throw new Error('The sides ended in different states.');
    return [first.microseconds, second.microseconds] as const;
  }).slice(WARM_UP);
  return [median(rounds.map(([first]) => first)), median(rounds.map(([, second]) => second))];
}
