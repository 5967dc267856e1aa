import { digest } from '@recreo/core';

export const GAMES = ['hangman', 'wordle', 'memory'] as const;
export const LANGUAGES = ['es', 'ca', 'en'] as const;
export const LANGUAGE_NAMES = { es: 'Español', ca: 'Català', en: 'English' };
export const COLORS = ['accent', 'background', 'text'] as const;

export type GameName = (typeof GAMES)[number];
export type Language = (typeof LANGUAGES)[number];

/** A game as someone has set it up. Every value is text, and is never anything else. */
export interface Design {
  readonly game: GameName;
  readonly attributes: Readonly<Record<string, string>>;
  /** Each as `#rrggbb`. */
  readonly colors: Readonly<Partial<Record<(typeof COLORS)[number], string>>>;
}

/** For each game, the attributes that the builder offers and their values. `null` leaves one out. */
export const CHOICES = {
  hangman: {
    drawing: [null, 'snowman'],
    'round-ms': [null, '120000', 'none'],
    rounds: [null, '5', '10', '20'],
  },
  wordle: {
    daily: [null, ''],
    attempts: [null, '8', '10'],
    dictionary: [null, 'none'],
    coach: [null, ''],
  },
  memory: {
    look: [null, 'shapes', 'pictures', 'plain'],
    mode: [null, 'sequence'],
    'max-errors': [null, '10', 'none'],
  },
} as const satisfies Record<GameName, Record<string, readonly (string | null)[]>>;

/** A link can be forged, so only these ever reach an element: no handler, no address. */
const isAllowed = (game: GameName, name: string): boolean =>
  [
    'lang',
    'words',
    'words-lang',
    'theme',
    'continue-on-loss',
    ...Object.keys(CHOICES[game]),
  ].includes(name);

const mix = (color: string, share: number, other: string): string =>
  `color-mix(in srgb, ${color} ${share}%, ${other})`;

function isLight(color: string): boolean {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18;
}

/** The chosen colours, and those that must follow them to stay legible. */
function styleOf({ accent, background, text }: Design['colors']): Record<string, string> {
  const ink = text ?? (background && (isLight(background) ? '#1f2c3d' : '#f3efe6'));
  return {
    ...(accent && { accent, 'on-accent': isLight(accent) ? '#000000' : '#ffffff' }),
    ...(ink && { text: ink }),
    ...(background &&
      ink && {
        background,
        surface: mix(background, isLight(background) ? 40 : 88, '#ffffff'),
        border: mix(background, 78, ink),
        muted: mix(background, 22, ink),
      }),
  };
}

/** The element, made with the DOM, so that the browser does all the escaping. */
export function elementOf({ game, attributes, colors }: Design): HTMLElement {
  const element = document.createElement(`recreo-${game}`);
  for (const [name, value] of Object.entries(attributes)) {
    if (isAllowed(game, name)) element.setAttribute(name, value);
  }
  // Every link opens the same page, where an id keeps each list's saved games apart.
  if (attributes.words) element.id = `recreo-${digest(attributes.words).slice(0, 8)}`;
  if (colors.background)
    element.setAttribute('color-scheme', isLight(colors.background) ? 'light' : 'dark');
  for (const [name, value] of Object.entries(styleOf(colors)))
    element.style.setProperty(`--recreo-${name}`, value);
  return element;
}
