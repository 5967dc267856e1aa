import * as fc from 'fast-check';
import { RecreoError } from '../error.js';
import type { Game } from '../game.js';
import { LAWS, type LawName } from './laws.js';
import { scripts, type Play, type Script } from './script.js';

/** How much {@link checkLaws} tries. */
export interface LawOptions {
  /** Fixes the generated games. The default is fast-check's configured seed, or else 1. */
  readonly seed?: number | undefined;
  /** The games for each law. The default is fast-check's configured number, or else 50. */
  readonly numRuns?: number | undefined;
}

/** The six laws as fast-check properties, to run one by one with `fc.assert`. */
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
 * Plays generated games, and checks the six laws on each. It works in any test runner.
 *
 * @throws `RecreoError` with the code `law-broken`, the law's name and a shrunk example.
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

  for (const [name, property] of Object.entries(laws(game, actions))) {
    const details = fc.check(property, { seed, numRuns });
    if (!details.failed) continue;
    const cause = details.errorInstance;
    const why = cause instanceof Error ? cause.message : String(cause);
    const message = `${game.id} breaks the law "${name}". ${why}\n${fc.defaultReportMessage(details)}`;
    throw new RecreoError('law-broken', message, { cause });
  }
}
