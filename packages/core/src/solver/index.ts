export { createSolver } from './solver.js';
export type { GuessReview, Sliced, Solver, SolverOptions } from './types.js';
