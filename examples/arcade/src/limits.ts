/** Sizes, which the pages state and the server enforces. */
export const SIZES = {
  name: 30,
  email: 254,
  minPassword: 8,
  maxPassword: 128,
  photoBytes: 10 * 1024 * 1024,
  photoPixels: 64_000_000,
  bodyBytes: 4096,
  messageBytes: 2048,
  movesPerSeat: 5000,
  pageRows: 20,
  lastPage: 100_000,
} as const;

const MINUTE = 60_000;

/** Each is `[count, window in ms]`. Those by address leave room for a class of 40 behind one. */
export const RATES = {
  requestsByAddress: [3000, MINUTE],
  accountRequestsByAddress: [300, MINUTE],
  connectionsByAddress: [600, MINUTE],
  entriesByAddress: [1200, MINUTE],
  passwordTriesByAccount: [10, MINUTE],
  resetMailsByAccount: [3, 15 * MINUTE],
  photosAndExportsByAccount: [10, MINUTE],
  entriesByPlayer: [60, MINUTE],
  messagesByPlayer: [60, 2000],
} as const;
