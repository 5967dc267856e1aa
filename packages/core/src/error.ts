/** Why a puzzle's request was not served. After the last three, it is worth making again. */
export type PuzzleRefusalCode =
  /** 400. The message names the field. */
  | 'bad-request'
  /** 403. The page is of another origin, and not in `origins`. */
  | 'other-origin'
  /** 403. A guest's POST came without the cookie. */
  | 'no-cookie'
  /** 403. `mayOpen` said no. */
  | 'locked'
  /** 403. The day has not come. */
  | 'future-day'
  /** 404. The game is not over, or has no coach. */
  | 'no-review'
  /** 403. The player has not finished that day. */
  | 'no-totals'
  /** 405. It is not GET, POST or OPTIONS. */
  | 'wrong-method'
  /** 409. Someone has logged in or out since the puzzle was opened. Open it again. */
  | 'other-player'
  /** 409. Another device has begun a later free game. */
  | 'game-replaced'
  /** 413. The body is over 4,096 bytes. */
  | 'too-large'
  /** 415. The body's type is not `application/json`. */
  | 'not-json'
  /** 500. The player's stored data is damaged, or from a newer release. It is left as it is. */
  | 'damaged'
  /** 500. The store's `name` is another puzzle's, or a body parser has read the request first. */
  | 'misconfigured'
  /** 503. The store or one of your functions failed or took five seconds, or the coach is busy. */
  | 'unavailable';

/** The kinds of error that a {@link RecreoError} reports. */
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
 * A programming error, or bad data. A move that the rules forbid is not one: that gives a
 * `rejected` event. `instanceof` works across copies of the package, such as ESM and CommonJS.
 */
export class RecreoError extends Error {
  /** The same in every copy of the package. */
  override readonly name = 'RecreoError';
  /** The kind of error. The message names the field and the value. */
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
