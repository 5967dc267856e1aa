// What a platform is told, in the names and forms of SCORM 1.2.
import { digest } from '@recreo/core';
import type { GameName } from '../../design.js';
import { slugOf } from '../../download.js';
import { passOrFail, type Outcome } from '../result.js';

export type Values = Readonly<Record<string, string>>;

export function timespan(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

/**
 * An identifier has no spaces or accents, and old Moodles take only letters, digits and `_`. The
 * digest tells `año` from `ano`, and the word itself goes as the right answer. Moodle's report
 * shows only the response by default, so that names a missed word too.
 */
export function interaction(game: GameName, { word, won }: Outcome, index: number): Values {
  const id =
    game === 'memory' ? `level_${word}` : `${slugOf(word, '_')}_${digest(word).slice(0, 4)}`;
  const at = `cmi.interactions.${index}`;
  return {
    [`${at}.id`]: id,
    [`${at}.type`]: 'fill-in',
    [`${at}.correct_responses.0.pattern`]: word,
    [`${at}.student_response`]: won ? word : `✗ ${word}`,
    [`${at}.result`]: won ? 'correct' : 'wrong',
  };
}

/**
 * The score goes only at the end. Moodle judges any score against the mastery score when a window
 * closes, so a partial one would fail a pupil who has only paused, and end the attempt.
 */
export const finalValues = (score: number, passMark: number | null): Values => ({
  'cmi.core.score.raw': String(score),
  'cmi.core.lesson_status': passOrFail(score, passMark) ?? 'completed',
});

/** By the end of a name. A decoy may well arrive, so each is as near to the truth as it can be. */
const DECOYS: Readonly<Record<string, (value: string) => string>> = {
  lesson_status: (status) => (status === 'incomplete' ? 'browsed' : 'incomplete'),
  exit: (exit) => (exit ? '' : 'suspend'),
  raw: nextTo,
  min: nextTo,
  max: nextTo,
  id: (id) => `${id}_`,
  type: () => 'performance',
  result: () => 'neutral',
};

function nextTo(score: string): string {
  return Math.abs(Number(score) - 0.01).toFixed(2);
}

/** What ends the decoy of a text. No packed place has it. */
export const DECOY_END = '.';

/** Another valid value for each of these. */
export const decoysFor = (values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      DECOYS[name.slice(name.lastIndexOf('.') + 1)]?.(value) ?? value + DECOY_END,
    ]),
  );
