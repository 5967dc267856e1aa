import { createTranslator, type Translate } from '@recreo/core/text';
import { LANGUAGES, type LanguageCode, type Profile } from '../../protocol.js';
import { redraw } from '../page.js';
import { accountMessages } from './account-messages.js';
import { classProblemMessages } from './class-problem-messages.js';
import { playMessages } from './play-messages.js';
import { problemMessages } from './problem-messages.js';
import { pupilMessages } from './pupil-messages.js';
import { recordMessages } from './record-messages.js';
import { teacherMessages } from './teacher-messages.js';

const problems = { ...problemMessages, ...classProblemMessages };
const messages = {
  ...accountMessages,
  ...playMessages,
  ...problems,
  ...pupilMessages,
  ...recordMessages,
  ...teacherMessages,
};
const STORAGE_KEY = 'recreo:arcade:language';

export type Key = keyof typeof messages;

export const LANGUAGE_NAMES = { es: 'Español', ca: 'Català', en: 'English' };

function preferred(): LanguageCode {
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(localStorage.getItem(STORAGE_KEY) ?? '');
  } catch {
    // Storage is blocked, so the browser's own languages decide.
  }
  // The builder's links carry the language that it was in.
  wanted.unshift(new URLSearchParams(location.search).get('lang') ?? '');
  const known = wanted.map((tag) => LANGUAGES.find((code) => code === tag.split('-')[0]));
  return known.find(Boolean) ?? 'es';
}

let current = preferred();

export const language = (): LanguageCode => current;

export function chooseLanguage(code: LanguageCode): void {
  current = code;
  redraw();
  try {
    localStorage.setItem(STORAGE_KEY, code);
  } catch {
    // The choice lasts until the page is closed.
  }
}

export const numberText = (value: number): string => value.toLocaleString(current);

export const dateText = (ms: number): string =>
  new Date(ms).toLocaleString(current, { dateStyle: 'medium', timeStyle: 'short' });

export const t: Translate<Key> = (key, values) =>
  createTranslator(messages, { lang: current }).translate(key, values);

export function nameOf({
  name,
  guest,
  deleted,
}: Pick<Profile, 'name' | 'guest'> & Partial<Profile>): string {
  if (deleted) return t('deleted-player');
  return guest ? t('guest-name', { name }) : name;
}

export const problemText = (code: string): string =>
  t(Object.hasOwn(problems, code) ? (code as Key) : 'unavailable');
