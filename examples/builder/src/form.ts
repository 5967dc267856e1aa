import { RecreoError } from '@recreo/core';
import { wordleAnswers } from '@recreo/core/word-list';
import { errorSentence, warningSentence } from '@recreo/web-components/list-sentences';
import { html, nothing, type TemplateResult } from 'lit';
import { columnsOf } from './columns.js';
import { CHOICES, COLORS, GAMES, LANGUAGE_NAMES, LANGUAGES } from './design.js';
import { withFile, withText, type Change, type Draft } from './draft.js';
import type { Translate } from './messages.js';
import { questionTable } from './question-table.js';
import { ALPHABETS } from './word-text.js';

const WARNINGS_SHOWN = 8;
const DEFAULT_COLORS = { accent: '#2d55c8', background: '#fbf7ee', text: '#1f2c3d' };

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const radios = <Value>(
  name: string,
  values: readonly Value[],
  label: (value: Value) => string,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult => html`
  <fieldset class="radios">
    <legend>${name}</legend>
    ${values.map(
      (value) =>
        html`<label
          ><input
            type="radio"
            name=${name}
            .checked=${value === chosen}
            @change=${() => choose(value)}
          />${label(value)}</label
        >`,
    )}
  </fieldset>
`;

function report(t: Translate, { list, language, game, wordsLang, question }: Draft): unknown {
  if (!list) return nothing;
  if (question && !columnsOf(question)) return html`<p class="error">${t('choose-columns')}</p>`;
  if (list instanceof RecreoError)
    return html`<p class="error">${errorSentence(list, language) ?? list.message}</p>`;
  const { themes } = list;
  const forWordle =
    game === 'wordle' ? wordleAnswers(themes, { alphabet: ALPHABETS[wordsLang] }) : null;
  const warnings = [...list.warnings, ...(forWordle?.warnings ?? [])];
  const items = (some: typeof warnings): TemplateResult =>
    html`<ul>
      ${some.map((warning) => html`<li>${warningSentence(warning, language)}</li>`)}
    </ul>`;
  const rest = warnings.slice(WARNINGS_SHOWN);
  return html`
    <p>${t('count')}: ${themes.reduce((sum, { words }) => sum + words.length, 0)}</p>
    ${items(warnings.slice(0, WARNINGS_SHOWN))}
    ${
      rest.length
        ? html`<details>
            <summary>${t('more-warnings')}</summary>
            ${items(rest)}
          </details>`
        : nothing
    }
  `;
}

function wordsCard(t: Translate, draft: Draft, change: Change): TemplateResult {
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void withFile(file).then(change);
    // Emptied, the input reports the same file again once it has been corrected.
    input.value = '';
  };
  return html`
    <section class="card">
      <h2><label for="words">${t('words')}</label></h2>
      <p class="muted" id="words-help">${t('words-help')}</p>
      <textarea
        id="words"
        rows="6"
        aria-describedby="words-help"
        .value=${draft.text}
        @input=${(event: Event) => change(withText(valueOf(event)))}
      ></textarea>
      <label>${t('file')} <input type="file" @change=${pick} /></label>
      <div role="status">${report(t, draft)}</div>
      ${draft.question && questionTable(t, draft.question, (question) => change({ question }))}
      ${
        draft.list &&
        radios(
          t('words-lang'),
          LANGUAGES,
          (code) => LANGUAGE_NAMES[code],
          draft.wordsLang,
          (wordsLang) => change({ wordsLang }),
        )
      }
      ${
        draft.game === 'hangman' && draft.list
          ? html`<label
              >${t('theme')}
              <input
                maxlength="200"
                .value=${draft.theme}
                @input=${(event: Event) => change({ theme: valueOf(event) })}
            /></label>`
          : nothing
      }
    </section>
  `;
}

function optionsCard(
  t: Translate,
  { game, choices, colors }: Draft,
  change: Change,
): TemplateResult {
  const option = ([name, values]: [string, readonly (string | null)[]]): TemplateResult =>
    radios(
      t(name),
      values,
      (value) => t(`${name}=${String(value)}`),
      choices[name] ?? null,
      (value) => change({ choices: { ...choices, [name]: value } }),
    );
  const color = (name: (typeof COLORS)[number]): TemplateResult => html`
    <label>
      <input
        type="color"
        .value=${colors[name] ?? DEFAULT_COLORS[name]}
        @input=${(event: Event) => change({ colors: { ...colors, [name]: valueOf(event) } })}
      />
      ${t(name)}
    </label>
  `;
  return html`
    <section class="card">
      <h2>${t('options')}</h2>
      ${Object.entries(CHOICES[game]).map(option)}
      <fieldset class="radios">
        <legend>${t('colors')}</legend>
        ${COLORS.map(color)} <button @click=${() => change({ colors: {} })}>${t('reset')}</button>
      </fieldset>
    </section>
  `;
}

export const form = (t: Translate, draft: Draft, change: Change): TemplateResult => html`
  <div class="card">${radios(t('game'), GAMES, t, draft.game, (game) => change({ game }))}</div>
  ${draft.game === 'memory' ? nothing : wordsCard(t, draft, change)}
  ${optionsCard(t, draft, change)}
`;
