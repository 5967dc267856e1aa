import { RecreoError } from '@recreo/core';
import { html, nothing, type TemplateResult } from 'lit';
import { CHOICES, COLORS, GAMES } from './design.js';
import { withFile, withText, type Change, type Draft } from './draft.js';
import type { Translate } from './messages.js';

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

function report(t: Translate, list: Draft['list']): unknown {
  if (!list) return nothing;
  if (list instanceof RecreoError)
    return html`<p class="error">${t(list.code)} <small lang="en">${list.message}</small></p>`;
  const { themes, warnings } = list;
  return html`
    <p>${t('count')}: ${themes.reduce((sum, { words }) => sum + words.length, 0)}</p>
    <ul>
      ${warnings.slice(0, WARNINGS_SHOWN).map(({ line, entry, code }) => html`<li>${t('line')} ${line}, <q>${entry.slice(0, 60)}</q>: ${t(code)}</li>`)}
      ${warnings.length > WARNINGS_SHOWN ? html`<li>+${warnings.length - WARNINGS_SHOWN}</li>` : nothing}
    </ul>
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
      <div role="status">${report(t, draft.list)}</div>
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
