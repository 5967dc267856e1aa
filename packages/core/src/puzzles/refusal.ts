import { RecreoError, type PuzzleRefusalCode } from '../error.js';
import type { PuzzleDays, PuzzleRefusal } from './protocol.js';

/** Ends a player's call with a code. It is the only error whose message may reach them. */
export class RefusalError extends RecreoError {
  readonly body: PuzzleRefusal;
  /** How long the server has asked its client to wait. */
  retryMs: number | undefined;

  constructor(code: PuzzleRefusalCode, message: string, days?: Partial<PuzzleDays>) {
    super(code, message);
    this.body = { ...days, code, message };
  }
}

export const retryMsOf = (error: unknown): number | undefined =>
  error instanceof RefusalError ? error.retryMs : undefined;

/** Whether something in the store cannot be read, which trying again will not mend. */
export const isDamage = (error: unknown): boolean =>
  error instanceof RecreoError && ['invalid-save', 'newer-format'].includes(error.code);

/** Whether the same call would be refused again. A store or a server that fails may well recover. */
export const isFinal = (error: unknown): boolean =>
  error instanceof RecreoError && !/^(store-|unavailable|damaged|misconfigured)/.test(error.code);
