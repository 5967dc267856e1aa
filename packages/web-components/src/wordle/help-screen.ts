import { scoreGuess, type Mark } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import { page } from '../look/controls.js';
import type { WordleContext } from './screens.js';
import { playedRow, tile } from './tiles.js';

const LEGEND: [letter: string, mark: Mark][] = [
  ['a', 'correct'],
  ['s', 'present'],
  ['l', 'absent'],
];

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
    <p>${t(alphabet.includes('á') ? 'help-strict' : 'help-accents')}</p>
  `;
  return page(ui, t('help'), back, body);
}
