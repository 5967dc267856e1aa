/** How long a request may go unanswered before it is made again. */
export const SILENCE_MS = 15_000;

/** The wait after so many failures in a row. It doubles from half a second to ten. */
export const backoffMs = (failures: number): number => Math.min(500 * 2 ** failures, 10_000);
