/**
 * A Wordle coach for any word list: the words still possible, a hint and a review.
 *
 * @module @recreo/core/solver
 */
export { createSolver } from './solver.js';
export type { GuessReview, Sliced, Solver, SolverOptions } from './types.js';
