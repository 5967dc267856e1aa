import * as fc from 'fast-check';
import { RecreoError } from '../error.js';
import type { AnyGame, Game } from '../game.js';
import { defaulted, boolean } from '../schema.js';
import { canEnd } from './can-end.js';
import { messageOf } from './demand.js';
import { LAWS, type LawName } from './laws.js';
import { refusesDamage } from './refuses-damage.js';
import { playScript, scripts, type Play, type Script } from './script.js';

/** How much {@link checkLaws} tries. */
export interface LawOptions {
  /** Fixes the generated games. The default is fast-check's configured seed, or else 1. */
  readonly seed?: number | undefined;
  /** The games for each law. The default is fast-check's configured number, or else 50. */
  readonly numRuns?: number | undefined;
  /**
   * With `false`, two laws are left out: that the game can always end, and that its parsers refuse
   * damaged input. It is for a game that never ends. The default is true.
   */
  readonly strict?: boolean | undefined;
}

const STRICT_LAWS = { 'can-end': canEnd, 'refuses-damage': refusesDamage };

function broken(game: AnyGame, law: string, cause: unknown, example = ''): RecreoError {
  const message = `${game.id} breaks the law "${law}". ${messageOf(cause)}${example}`;
  return new RecreoError('law-broken', message, { cause });
}

/** These say themselves where a game fails, so there is no example to shrink. */
function checkStrictLaws(
  game: AnyGame,
  actions: fc.Arbitrary<unknown>,
  { seed, numRuns }: { seed: number; numRuns: number },
): void {
  const games = fc
    .sample(scripts(actions), { seed, numRuns })
    .map((script) => ({ seed: script.seed, turns: playScript(game, script) }));
  for (const [name, law] of Object.entries(STRICT_LAWS)) {
    try {
      law(game, { games, actions, seed });
    } catch (cause) {
      throw broken(game, name, cause);
    }
  }
}

/**
 * The six laws of a single game as fast-check properties, to run one by one with `fc.assert`.
 *
 * @example
 * ```ts
 * import { memory } from '@recreo/core';
 * import { laws, memoryActions } from '@recreo/core/testing';
 * import * as fc from 'fast-check';
 *
 * for (const law of Object.values(laws(memory(), memoryActions()))) fc.assert(law);
 * ```
 */
export function laws<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  actions: fc.Arbitrary<Play<NoInfer<State>, NoInfer<Action>>>,
): Record<LawName, fc.IProperty<[Script<State, Action>]>> {
  const properties = Object.entries(LAWS).map(([name, law]) => [
    name,
    fc.property(scripts(actions), (script) => {
      law(game, script as Script<unknown, unknown>);
    }),
  ]);
  return Object.fromEntries(properties) as Record<LawName, fc.IProperty<[Script<State, Action>]>>;
}

/**
 * Plays generated games, and checks the eight laws on them. It works in any test runner.
 *
 * The search for an end stops after 20,000 moves and waits. Any ending counts, so leave giving up
 * out of the plays to check the others. Damage is a value of a kind that play never puts in that
 * field, a missing top-level field, or an unknown action. Ranges are yours to test.
 *
 * @throws `RecreoError` with the code `law-broken`, the law's name and an example.
 * @example
 * ```ts
 * import { memory } from '@recreo/core';
 * import { checkLaws, memoryActions } from '@recreo/core/testing';
 *
 * checkLaws(memory({ mode: 'sequence' }), memoryActions());
 * ```
 */
export function checkLaws<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  actions: fc.Arbitrary<Play<NoInfer<State>, NoInfer<Action>>>,
  options: LawOptions = {},
): void {
  const configured = fc.readConfigureGlobal();
  const seed = options.seed ?? configured.seed ?? 1;
  const numRuns = options.numRuns ?? configured.numRuns ?? 50;
  const strict = defaulted(boolean(), true)(options.strict, 'invalid-options', 'options.strict');

  for (const [name, property] of Object.entries(laws(game, actions))) {
    const details = fc.check(property, { seed, numRuns });
    if (!details.failed) continue;
    throw broken(game, name, details.errorInstance, `\n${fc.defaultReportMessage(details)}`);
  }
  if (strict) checkStrictLaws(game, actions, { seed, numRuns });
}
