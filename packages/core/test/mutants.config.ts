import { defineConfig } from 'vitest/config';
import usual from '../vitest.config.js';

/** Stryker takes a test file that fails to load for one that passes, unless the run has an error. */
const loadFailures = {
  onTestModuleEnd(module) {
    for (const { message } of module.errors())
      module.project.vitest.state.catchError(new Error(message), 'Loading');
  },
};

export default defineConfig({
  test: {
    ...usual.test,
    include: process.env.RECREO_TESTED.split(','),
    // Each surviving mutant runs every test that reaches it, so those that take seconds stay out.
    // They could only kill more. `package.test.ts` tests the build, which holds no mutants.
    exclude: ['**/{fuzz,heap,limits,model,package,properties,quality}.test.ts'],
    // Where a mutant can leave a promise waiting for ever, no test takes a second.
    ...(/puzzles|remote|server|stores/.test(process.env.RECREO_TESTED) && { testTimeout: 7000 }),
    env: { RECREO_RUNS: '10' },
    reporters: [loadFailures],
  },
});
