import { scoreGuess, type Mark } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import { upperCase } from '../input/keyboard.js';
import { page } from '../look/controls.js';
import type { WordleContext } from './screens.js';
import { playedRow, tile } from './tiles.js';

const LEGEND: [letter: string, mark: Mark][] = [
  ['a', 'correct'],
  ['s', 'present'],
  ['l', 'absent'],
];

/** Says which letters with a mark are letters of their own in this alphabet. */
function accentRule({ t }: WordleContext['ui'], alphabet: string): string {
  if (alphabet.includes('á')) return t('help-strict');
  const marked = alphabet.split('').filter((letter) => letter.normalize('NFD') !== letter);
  if (marked.join() === 'ñ') return t('help-accents');
  if (marked.length === 0) return t('help-no-accents');
  return t('help-letters', { n: marked.length, letters: upperCase(marked.join(', ')) });
}

export function helpScreen({ ui, current, back }: WordleContext): TemplateResult {
  const { t } = ui;
  const { length, attempts, alphabet, mode } = current.session.view;
  const body = html`
    <p>${t('wordle-intro', { length, n: attempts })} ${t(`${mode}-rule`)}</p>
    <ul class="legend">
      ${LEGEND.map(([letter, mark]) => html`<li>${tile(letter, mark)} ${t(mark)}</li>`)}
    </ul>
    <p>${t('help-repeat')}</p>
    ${playedRow(ui, { word: 'salsa', marks: scoreGuess('salsa', 'gatos') })}
    <p>${accentRule(ui, alphabet)}</p>
  `;
  return page(ui, t('help'), back, body);
}
