import { basename } from 'node:path';

/** A page of the manual. */
export interface Entry {
  /** Its markdown file, from `docs`. */
  readonly file: string;
  /** Its name in the menu. */
  readonly label: string;
  readonly lang: string;
}

export interface Group {
  readonly title: string;
  readonly entries: readonly Entry[];
}

const entry = (file: string, label: string, lang = 'en'): Entry => ({ file, label, lang });

export const FRONT_PAGE = entry('index.md', 'Recreo');

/** Every other page, in reading order. */
export const GROUPS: readonly Group[] = [
  {
    title: 'Embed it',
    entries: [
      entry('getting-started.md', 'Getting started'),
      entry('elements.md', 'Elements'),
      entry('theming.md', 'Theming'),
      entry('languages.md', 'Languages'),
      entry('frameworks.md', 'React and Vue'),
      entry('own-ui.md', 'Draw your own UI'),
    ],
  },
  {
    title: 'The games',
    entries: [
      entry('hangman.md', 'Hangman'),
      entry('wordle.md', 'Wordle'),
      entry('memory.md', 'Memory'),
      entry('series.md', 'A series'),
      entry('matches.md', 'Matches'),
    ],
  },
  {
    title: 'Teach with it',
    entries: [
      entry('teachers.md', 'For teachers'),
      entry('docentes.md', 'Para docentes', 'es'),
      entry('own-words.md', 'Your own words'),
      entry('clues.md', 'Clues and exercises'),
    ],
  },
  {
    title: 'Run a daily puzzle',
    entries: [
      entry('puzzles.md', 'Daily puzzles'),
      entry('newspaper.md', 'A newspaper’s Wordle'),
      entry('calendar.md', 'An editor’s calendar'),
      entry('server.md', 'A server holds the game'),
      entry('stores.md', 'Stores'),
      entry('solver.md', 'The solver'),
    ],
  },
  {
    title: 'Write a bot or a site',
    entries: [
      entry('chat-bot.md', 'A chat bot'),
      entry('remote.md', 'A remote game'),
      entry('arcade.md', 'The arcade'),
    ],
  },
  {
    title: 'Make a game',
    entries: [
      entry('own-game.md', 'Your own game'),
      entry('own-elements.md', 'Its element'),
      entry('laws.md', 'The laws of a game'),
    ],
  },
  {
    title: 'Reference',
    entries: [
      entry('messages.md', 'Message keys'),
      entry('spanish-words.md', 'The Spanish words'),
      entry('saves.md', 'Saves and compatibility'),
      entry('performance.md', 'Performance'),
      entry('limits.md', 'Limits'),
    ],
  },
  {
    title: 'The project',
    entries: [
      entry('../CONTRIBUTING.md', 'Contributing'),
      entry('architecture.md', 'Architecture'),
      entry('releasing.md', 'Releasing'),
    ],
  },
];

export const ENTRIES = GROUPS.flatMap(({ entries }) => entries);

export const nameOf = ({ file }: Entry): string => basename(file, '.md').toLowerCase();

/** All pages are in one folder, so this address works from any of them, under any path. */
export const addressOf = (page: Entry): string => `${nameOf(page)}.html`;

export const BUILDER_ADDRESS = 'builder/index.html';
export const API_ADDRESS = 'api/index.html';
