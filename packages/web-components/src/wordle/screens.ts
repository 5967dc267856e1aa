import {
  CATALAN_ALPHABET,
  ENGLISH_ALPHABET,
  scoreGuess,
  shareText,
  type Mark,
  type WordleRow,
  type WordleView,
} from '@recreo/core';
import { fieldsOf } from '@recreo/core/local';
import type { GuessReview } from '@recreo/core/solver';
import { upperCase } from '@recreo/core/text';
import { html, type TemplateResult } from 'lit';
import type { Ui } from '../authoring/index.js';
import type { PuzzleLook } from '../authoring/puzzles.js';
import { playedRow, tile } from './board.js';
import type { wordleMessages } from './messages.js';

type WordleUi = Ui<keyof typeof wordleMessages>;

const LEGEND: [letter: string, mark: Mark][] = [
  ['a', 'correct'],
  ['s', 'present'],
  ['l', 'absent'],
];

/** An answer with one S and one A, in the language that an alphabet is for. SALSA is a word in all. */
function exampleFor(alphabet: string): string {
  if (alphabet.startsWith(CATALAN_ALPHABET)) return 'costa';
  return alphabet.startsWith(ENGLISH_ALPHABET) ? 'toast' : 'gatos';
}

/** Says which letters with a mark are letters of their own in this alphabet. */
function accentRule({ t }: WordleUi, alphabet: string): string {
  if (alphabet.includes('á')) return t('help-strict');
  const marked = alphabet.split('').filter((letter) => letter.normalize('NFD') !== letter);
  if (marked.join() === 'ñ') return t('help-accents');
  if (marked.length === 0) return t('help-no-accents');
  return t('help-letters', { n: marked.length, letters: upperCase(marked.join(', ')) });
}

function help(ui: WordleUi, { length, attempts, alphabet, mode }: WordleView): TemplateResult {
  const { t } = ui;
  const example = exampleFor(alphabet);
  return html`
    <p>${t('wordle-intro', { length, n: attempts })} ${t(`${mode}-rule`)}</p>
    <ul class="legend">
      ${LEGEND.map(([letter, mark]) => html`<li>${tile(letter, mark)} ${t(mark)}</li>`)}
    </ul>
    <p>${t('help-repeat', { word: upperCase(example) })}</p>
    ${playedRow(ui, { word: 'salsa', marks: scoreGuess('salsa', example) })}
    <p>
      ${accentRule(ui, alphabet)} ${alphabet.startsWith(CATALAN_ALPHABET) ? t('help-dot') : null}
    </p>
  `;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** The game's length as three parts: the best play's, the player's choices, and luck. */
function skillAndLuck(
  { t }: WordleUi,
  reviews: readonly GuessReview[],
  gaveUp: boolean,
): TemplateResult {
  const sum = (field: 'wasted' | 'luck'): number =>
    tenths(reviews.reduce((total, review) => total + review[field], 0));
  const [wasted, luck] = [sum('wasted'), sum('luck')];
  const luckKey = luck > 0 ? 'luck-good' : 'luck-bad';
  const luckTone = luck > 0 ? 'gain' : luck < 0 ? 'cost' : '';
  return html`
    <p>${t('review-par', { n: tenths(reviews[0]?.expected ?? 0) })}</p>
    <div class="skill-and-luck" part="skill-and-luck">
      <p class="card ${wasted || gaveUp ? 'cost' : 'gain'}">
        <b>${t('skill')}.</b>
        ${t(wasted ? 'skill-cost' : gaveUp ? 'skill-unfinished' : 'skill-full', { n: wasted })}
      </p>
      <p class="card ${luckTone}">
        <b>${t('luck')}.</b> ${t(luck ? luckKey : 'luck-even', { n: Math.abs(luck) })}
      </p>
    </div>
  `;
}

function review(
  ui: WordleUi,
  { rows, gaveUp }: WordleView,
  reviews: readonly GuessReview[] | null,
): TemplateResult {
  const { t } = ui;
  const line = (
    { guess, best, before, after, groups, bestGroups }: GuessReview,
    index: number,
  ): TemplateResult => html`
    <tr>
      <td>
        ${playedRow(ui, rows[index] as WordleRow)}
        <span class="muted">${t('groups', { n: groups })} · ${before} → ${after}</span>
      </td>
      <td>
        <b>${best === guess ? t('as-good') : upperCase(best ?? '')}</b>
        <p class="muted" ?hidden=${!best || best === guess}>${t('groups', { n: bestGroups })}</p>
      </td>
    </tr>
  `;
  return html`
    <div role="status">
      ${reviews?.length ? skillAndLuck(ui, reviews, gaveUp) : ''}
      <p class="muted">${t(reviews ? 'review-rule' : 'thinking')}</p>
    </div>
    <table part="review" ?hidden=${!reviews}>
      <thead>
        <tr>
          <th>${t('your-guess')}</th>
          <th>${t('best-guess')}</th>
        </tr>
      </thead>
      <tbody>
        ${reviews?.map(line)}
      </tbody>
    </table>
  `;
}

/** What Wordle adds to the screens of every puzzle. */
export const wordleLook: PuzzleLook<WordleView, keyof typeof wordleMessages> = {
  chart: 'guesses',
  bars: ({ attempts }) => attempts,
  help,
  review,
  share: shareText,
  cheers: (event) => fieldsOf(event).type === 'won',
};
