import { CATALAN_ALPHABET, ENGLISH_ALPHABET, SPANISH_ALPHABET } from '@recreo/core';

export const GAMES = ['hangman', 'wordle', 'memory'] as const;
export const LANGUAGES = ['es', 'ca', 'en'] as const;
export const LANGUAGE_NAMES = { es: 'Español', ca: 'Català', en: 'English' };
export const ALPHABETS = { es: SPANISH_ALPHABET, ca: CATALAN_ALPHABET, en: ENGLISH_ALPHABET };
export const COLORS = ['accent', 'background', 'text'] as const;

export const MAX_TITLE = 120;
export const MAX_INSTRUCTIONS = 1000;

export type GameName = (typeof GAMES)[number];
export type Language = (typeof LANGUAGES)[number];

/** One entry of a list. A clue or a theme that it lacks is `''`. */
export interface Row {
  readonly word: string;
  readonly clue: string;
  readonly theme: string;
}

/** A game as a teacher has set it up. Its texts are never anything but text. */
export interface Design {
  readonly game: GameName;
  /** Of the pupil's screens. That of the words is the option `words-lang`. */
  readonly language: Language;
  readonly title: string;
  readonly instructions: string;
  /** With none, the built-in words are played. */
  readonly rows: readonly Row[];
  /** Those of `CHOICES`, `words-lang` and `theme`. One that is left out has its default. */
  readonly options: Readonly<Record<string, string>>;
  /** Each as `#rrggbb`. */
  readonly colors: Readonly<Partial<Record<(typeof COLORS)[number], string>>>;
  /** The score that passes, from 1 to 100. With `null`, nobody passes or fails. */
  readonly passMark: number | null;
}

/** For each game, the options that the builder offers and their values. `null` leaves one out. */
export const CHOICES = {
  hangman: {
    draw: [null, 'every-word'],
    'clue-at': [null, 'end'],
    solve: [null, ''],
    rounds: [null, '5', '10', '20'],
    'round-ms': [null, '120000', 'none'],
    'time-choice': [null, ''],
    drawing: [null, 'snowman'],
    meanings: [null, ''],
  },
  wordle: {
    draw: [null, 'every-word'],
    daily: [null, ''],
    'clue-at': [null, 'end'],
    attempts: [null, '8', '10'],
    dictionary: [null, 'none'],
    coach: [null, ''],
    meanings: [null, ''],
  },
  memory: {
    levels: [null, '5', '10'],
    look: [null, 'shapes', 'pictures', 'plain'],
    mode: [null, 'sequence'],
    'max-errors': [null, '10', 'none'],
  },
} as const satisfies Record<GameName, Record<string, readonly (string | null)[]>>;

/** The memory grid is the one game without words. */
export const takesWords = (game: GameName): boolean => game !== 'memory';

/** The language with that code, or else Spanish. */
export const languageOf = (code: unknown): Language =>
  LANGUAGES.find((known) => known === code) ?? 'es';

export const wordsLangOf = ({ options }: Design): Language => languageOf(options['words-lang']);

export const blankDesign = (game: GameName, language: Language): Design => ({
  game,
  language,
  title: '',
  instructions: '',
  rows: [],
  options: {},
  colors: {},
  passMark: null,
});

/** Any value as an object whose fields can be read. One that is no object has none. */
export const fieldsOf = (json: unknown): Readonly<Record<string, unknown>> =>
  Object(json) as Record<string, unknown>;

export const textOf = (json: unknown): string => (typeof json === 'string' ? json : '');

function textsIn(json: unknown, names: readonly string[], pattern = /^/): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = fieldsOf(json)[name];
      return typeof value === 'string' && pattern.test(value) ? [[name, value]] : [];
    }),
  );
}

/** A link can be forged, so only these ever reach an element: no handler, no address. */
export const knownOptions = (game: GameName, json: unknown): Design['options'] =>
  textsIn(json, [...Object.keys(CHOICES[game]), 'words-lang', 'theme', 'continue-on-loss']);

/** Keeps what a design may hold and drops the rest. It is `null` without a game or a list of rows. */
export function parseDesign(json: unknown): Design | null {
  const fields = fieldsOf(json);
  const { rows, passMark } = fields;
  const game = GAMES.find((name) => name === fields.game);
  if (!game || !Array.isArray(rows)) return null;
  return {
    game,
    language: languageOf(fields.language),
    title: textOf(fields.title).slice(0, MAX_TITLE),
    instructions: textOf(fields.instructions).slice(0, MAX_INSTRUCTIONS),
    rows: rows.map(fieldsOf).map(({ word, clue, theme }) => ({
      word: textOf(word),
      clue: textOf(clue),
      theme: textOf(theme),
    })),
    options: knownOptions(game, fields.options),
    colors: textsIn(fields.colors, COLORS, /^#[\da-f]{6}$/i),
    passMark: typeof passMark === 'number' && passMark >= 1 && passMark <= 100 ? passMark : null,
  };
}
