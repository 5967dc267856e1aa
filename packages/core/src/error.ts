/** Why a puzzle's request was not served. After the last three, it is worth making again. */
export type PuzzleRefusalCode =
  | 'bad-request'
  | 'other-origin'
  | 'no-cookie'
  | 'locked'
  | 'future-day'
  | 'no-review'
  | 'no-totals'
  | 'wrong-method'
  | 'other-player'
  | 'game-replaced'
  | 'too-large'
  | 'not-json'
  | 'damaged'
  | 'misconfigured'
  | 'unavailable';

/** The kinds of mistake that a {@link RecreoError} reports. */
export type RecreoErrorCode =
  | 'invalid-options'
  | 'invalid-argument'
  | 'invalid-action'
  | 'invalid-state'
  | 'invalid-save'
  | 'invalid-recording'
  | 'invalid-statistics'
  | 'invalid-top-ten'
  | 'replay-mismatch'
  | 'statistics-mismatch'
  | 'newer-format'
  | 'word-list-empty'
  | 'word-list-ambiguous'
  | 'word-list-not-text'
  | 'word-list-too-large'
  | 'part-unreachable'
  | 'word-list-unreachable'
  | 'store-conflict'
  | 'store-broken'
  | 'store-timeout'
  | 'law-broken'
  | PuzzleRefusalCode;

// A registered symbol is the same in every copy of this module that a program loads.
const BRAND = /* @__PURE__ */ Symbol.for('recreo.error');

/**
 * A mistake by the programmer, or bad data. A move that the rules forbid is not one: that gives a
 * `rejected` event. `instanceof` works across copies of the package, such as ESM and CommonJS.
 */
export class RecreoError extends Error {
  /** The same in every copy of the package. */
  override readonly name = 'RecreoError';
  /** The kind of mistake. The message names the field and the value. */
  readonly code: RecreoErrorCode;

  constructor(code: RecreoErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Recognises the errors of any copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== RecreoError) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}
