import { takesWords, type Design } from '../design.js';
import { translator } from './messages.js';
import { titleOf } from './page.js';
import { passOrFail, scoreOf, type PupilResult } from './result.js';

function clockOf(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** A result as labels and their values, for the screen, for paper and for text alike. */
export function linesOf(design: Design, result: PupilResult, name: string): [string, string][] {
  const { game, language, passMark } = design;
  const { right, total, points, timeMs, at, outcomes, unplayed = [] } = result;
  const t = translator(language);
  const score = scoreOf(result);
  const verdict = score !== null && passOrFail(score, passMark);
  const mark = score === null ? '' : `${(score / 10).toLocaleString(language)} / 10`;
  const wordsThat = (won: boolean): string =>
    outcomes.flatMap((each) => (takesWords(game) && each.won === won ? each.word : [])).join(', ');
  const lines: [string, string][] = [
    [t('name'), name.trim()],
    [t('mark'), verdict ? `${mark} · ${t(verdict)}` : mark],
    [t(takesWords(game) ? 'words' : 'levels'), total === null ? `${right}` : `${right} / ${total}`],
    [t('points'), game === 'hangman' ? `${points}` : ''],
    [t('time'), clockOf(timeMs)],
    [t('date'), new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })],
    [t('missed'), wordsThat(false)],
    [t('unplayed'), unplayed.join(', ')],
    [t('right'), wordsThat(true)],
  ];
  return lines.filter(([, value]) => value);
}

export const reportOf = (design: Design, result: PupilResult, name: string): string =>
  [
    titleOf(design),
    ...linesOf(design, result, name).map((line) => line.join(': ')),
    '',
    translator(design.language)('not-proof'),
  ].join('\n');
