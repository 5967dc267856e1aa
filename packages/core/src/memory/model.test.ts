import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { memory, memoryLevels } from '../index.js';
import { checkLaws, memoryActions, playScript, scripts } from '../testing/index.js';

/** The rules, restated plainly. It is told each level's targets, which are drawn. */
class Model {
  errors = 0;
  cleared = 0;
  timeMs = 0;

  constructor({ startLevel = 1, mode = 'pattern', maxErrors = 5, recallMs = null }) {
    Object.assign(this, { mode, maxErrors, recallMs, level: startLevel - 1 });
    this.begin(0);
  }

  begin(at) {
    this.level++;
    const count = this.level + 2;
    this.showAt = at + 1500;
    this.recallAt = this.showAt + (this.mode === 'pattern' ? 1000 + 200 * count : 800 * count);
    Object.assign(this, { found: [], wrong: [], doneAt: null });
  }

  phase(now) {
    if (this.over) return 'over';
    if (this.doneAt !== null) return 'level-done';
    return now < this.showAt ? 'ready' : now < this.recallAt ? 'showing' : 'recalling';
  }

  lit(now, targets) {
    if (this.phase(now) !== 'showing') return [];
    if (this.mode === 'pattern') return targets.toSorted((a, b) => a - b);
    return [targets[Math.floor((now - this.showAt) / 800)]];
  }

  stop(at, over) {
    this.timeMs += at - this.recallAt;
    Object.assign(this, { doneAt: at, over });
  }

  follow({ action: { type, cell }, now }, targets) {
    if (this.phase(now) === 'level-done' && now >= this.doneAt + 1800)
      this.begin(this.doneAt + 1800);
    if (this.phase(now) !== 'recalling') return (this.over ||= type === 'give-up');
    if (this.recallMs && now >= this.recallAt + this.recallMs)
      return this.stop(this.recallAt + this.recallMs, true);
    if (type === 'give-up') return this.stop(now, true);

    const { rows, cols } = memoryLevels[this.level - 1];
    if (cell === undefined || cell >= rows * cols) return;
    if (this.mode === 'pattern' && [...this.found, ...this.wrong].includes(cell)) return;
    if (this.mode === 'pattern' ? targets.includes(cell) : targets[this.found.length] === cell) {
      if (this.found.push(cell) < this.level + 2) return;
      this.cleared++;
      this.stop(now, this.level === 20);
    } else {
      this.wrong.push(cell);
      if (++this.errors === this.maxErrors) this.stop(now, true);
    }
  }
}

describe.each([
  [{}, ['level 15', 'errors']],
  [{ mode: 'sequence', look: 'shapes', maxErrors: null }, ['level 12']],
  [{ startLevel: 17, maxErrors: 3, recallMs: 30_000 }, ['won', 'errors', 'time']],
  [{ startLevel: 19, mode: 'sequence', look: 'plain' }, ['won', 'errors']],
])('with the options %j', (options, landmarks) => {
  const game = memory(options);

  it('obeys the laws', () => {
    expect(() => checkLaws(game, memoryActions())).not.toThrow();
  });

  it('agrees with a plain model, keeps its secrets, and is played far', () => {
    const reached = new Set();
    const property = fc.property(scripts(memoryActions()), (script) => {
      const model = new Model(options);
      for (const turn of playScript(game, script)) {
        const { targets } = turn.state.board;
        model.follow(turn, targets);
        const view = game.view(turn.state);
        const result = game.result(turn.state);
        const phase = model.phase(turn.now);
        expect([view.phase, view.level, view.found, view.lit]).toEqual([
          phase,
          model.level,
          model.found,
          model.lit(turn.now, targets),
        ]);
        expect([result.errors, result.cleared, new Set(targets).size]).toEqual([
          model.errors,
          model.cleared,
          model.level + 2,
        ]);
        expect(view.levelErrors).toBe(model.wrong.length);
        if (phase !== 'recalling') expect(result.timeMs).toBe(model.timeMs);
        expect(
          view.decoys.filter(({ cell }) => phase !== 'showing' || targets.includes(cell)),
        ).toEqual([]);
        reached.add(`level ${view.level}`).add(view.gaveUp ? 'gave-up' : view.outcome);
      }
    });
    fc.assert(property, { numRuns: Math.max(60, fc.readConfigureGlobal().numRuns) });
    expect([...reached]).toEqual(expect.arrayContaining(['gave-up', ...landmarks]));
  });
});
