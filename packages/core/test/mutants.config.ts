import { defineConfig } from 'vitest/config';
import usual from '../vitest.config.js';

// Each surviving mutant runs every test that reaches it, so those that take seconds stay out. They
// could only kill more. `package.test.ts` tests the build, which holds no mutants.
const SLOW = ['**/{fuzz,model,package,properties,quality}.test.ts'];

export default defineConfig({ test: { ...usual.test, exclude: SLOW } });
