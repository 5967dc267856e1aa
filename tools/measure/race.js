const ROUNDS = 11;
const WARM_UP = 3;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Runs two sides in turns over the same scripts, and gives each one's median microseconds a move.
 * Throws unless both reach the same final states.
 */
export function race(sides, scriptsOfEach) {
  const times = sides.map(() => []);
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    const outcomes = sides.map((side, index) => {
      const scripts = scriptsOfEach[index] ?? scriptsOfEach[0];
      const runs = scripts.map(side);
      const started = performance.now();
      const ends = runs.map((run) => run());
      const elapsed = performance.now() - started;
      const moves = scripts.reduce((sum, script) => sum + script.moves.length, 0);
      if (round >= WARM_UP) times[index].push((elapsed * 1000) / moves);
      return [...new Set(ends.map((describe) => describe()))].join('\n');
    });
    if (new Set(outcomes).size > 1) throw new Error('The sides ended in different states.');
  }
  return times.map(median);
}
