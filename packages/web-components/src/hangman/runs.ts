import {
  digest,
  hangman,
  MAX_DURATION_MS,
  type HangmanAction,
  type HangmanEvent,
  type HangmanGame,
  type HangmanOptions,
  type HangmanView,
  type Theme,
} from '@recreo/core';
import { themes as allThemes, themesUpTo, type Level } from '@recreo/words-es/themes';
import { checkChoice, checkOption } from '../element/attributes.js';
import type { Plan } from '../element/lifecycle.js';
import type { OwnWords } from '../words/own-words.js';
import { checkDrawing } from './board.js';
import type { TimeChoice } from './records.js';

/** The element's options that decide the words and the rules. */
export interface Settings extends Omit<HangmanOptions, 'themes' | 'rng'> {
  readonly themes: readonly (Theme | string)[] | undefined;
  readonly words: string | readonly string[] | undefined;
  readonly src: string | undefined;
  readonly theme: string | undefined;
  readonly level: Level | undefined;
  readonly drawing: string | undefined;
  readonly seed: string | undefined;
}

/** The options that go to the game as they are. */
export const RULES = [
  'alphabet',
  'attempts',
  'roundMs',
  'rounds',
  'continueOnLoss',
  'points',
  'jokers',
  'extraTimeMs',
  'doubleTimeWindowMs',
] as const;

const LONGER = 3;

function builtIn(spanishThemes: readonly Theme[], wanted: string): Theme {
  const found = spanishThemes.find(({ id, name }) =>
    [id, name.toLowerCase()].includes(wanted.toLowerCase()),
  );
  checkOption(found !== undefined, 'themes', spanishThemes.map(({ id }) => id).join(', '), wanted);
  return found as Theme;
}

function chosenThemes({ themes, theme, level }: Settings): readonly Theme[] {
  const spanishThemes = level === undefined ? allThemes : themesUpTo(level);
  const chosen = themes ?? (theme === undefined ? spanishThemes : [theme]);
  // Anything but a list goes on to the game, which says what is wrong with it.
  if (!Array.isArray(chosen)) return chosen as readonly Theme[];
  return (chosen as readonly (Theme | string)[]).map((entry) =>
    typeof entry === 'string' ? builtIn(spanishThemes, entry) : entry,
  );
}

/** The runs that one set of options offers, with the time that the player has chosen. */
export class Runs {
  /** Stands for the words and the rules, and names their top ten. */
  readonly key: string;
  readonly options: Omit<HangmanOptions, 'themes'>;
  private readonly game: HangmanGame;

  /** @returns `null` while the words are loading. */
  static from(settings: Settings, time: TimeChoice, ownWords: OwnWords): Runs | null {
    checkDrawing(settings);
    checkChoice('level', settings.level, ['basic', 'intermediate', 'advanced']);
    const themes = ownWords.read(settings);
    return themes === 'loading' ? null : new Runs(settings, time, themes ?? chosenThemes(settings));
  }

  private constructor(
    private readonly settings: Settings,
    time: TimeChoice,
    themes: readonly Theme[],
  ) {
    const given: Runs['options'] = Object.fromEntries(RULES.map((name) => [name, settings[name]]));
    const asGiven = hangman({ themes, ...given });
    const limit = asGiven.limits?.timeMs ?? null;
    const chosenMs =
      time === 'longer' && limit !== null && limit * LONGER <= MAX_DURATION_MS
        ? limit * LONGER
        : null;

    this.options = time === 'normal' ? given : { ...given, roundMs: chosenMs };
    this.game = time === 'normal' ? asGiven : hangman({ themes, ...this.options });
    // The built-in words and a file's may be corrected under a player, so only their names count.
    const { rules, jokers: offered } = this.game.start('');
    const isEasier =
      (settings.level ?? 'advanced') !== 'advanced' &&
      (settings.words ?? settings.src) === undefined;
    const list = [
      settings.words ?? settings.src ?? settings.themes ?? null,
      settings.theme ?? null,
      ...(isEasier ? [settings.level] : []),
    ];
    this.key = digest([list, rules, offered]).slice(0, 16);
  }

  plan(): Plan<HangmanAction, HangmanView, HangmanEvent> {
    const { seed } = this.settings;
    return { game: this.game, key: `${this.key}:${seed ?? ''}`, seed, opens: 'saved' };
  }
}
