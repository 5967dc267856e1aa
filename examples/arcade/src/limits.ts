/** Sizes, which the pages state and the server enforces. */
export const SIZES = {
  name: 30,
  email: 254,
  minPassword: 8,
  maxPassword: 128,
  photoBytes: 10 * 1024 * 1024,
  photoPixels: 110_000_000,
  bodyBytes: 4096,
  /** So much of a refused body is read and dropped before its connection is closed. */
  discardedBytes: 64 * 1024 * 1024,
  messageBytes: 2048,
  movesPerSeat: 5000,
  pageRows: 20,
  lastPage: 100_000,
} as const;

const MINUTE = 60_000;

/** How long a player may be without a connection to a match. */
export const ABSENCE_MS = {
  /** After this, the others are told. */
  shown: 10_000,
  /** After this, a seat in a waiting room is lost. */
  lobby: 30_000,
  /** After this, a player is out of a match in play. */
  playing: MINUTE,
} as const;

/** What a class room may hold, how many may exist, and for how long. */
export const CLASSES = {
  pupils: 40,
  nickname: 20,
  title: 80,
  words: 100,
  builtInWords: 10,
  wordLength: 200,
  listBytes: 256 * 1024,
  byTeacher: 20,
  byAddress: 200,
  inAll: 2000,
  lifetimeMs: 24 * 60 * MINUTE,
} as const;

/** Each is `[count, window in ms]`. Those by address leave room for a school of 300 behind one. */
export const RATES = {
  requestsByAddress: [6000, MINUTE],
  accountRequestsByAddress: [300, MINUTE],
  newGuestsByAddress: [1000, MINUTE],
  connectionsByAddress: [2000, MINUTE],
  entriesByAddress: [3000, MINUTE],
  newClassesByAddress: [300, MINUTE],
  passwordTriesByAccount: [10, MINUTE],
  resetMailsByAccount: [3, 15 * MINUTE],
  photosAndExportsByAccount: [10, MINUTE],
  entriesByPlayer: [60, MINUTE],
  messagesByPlayer: [60, 2000],
} as const;
