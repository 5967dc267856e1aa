import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CLASS_OPTIONS, type ClassOptions } from '../../class-protocol.js';
import { CLASSES } from '../../limits.js';
import { GAMES, LANGUAGES, takesWords } from '../../protocol.js';
import { runInForm } from '../form.js';
import { language, LANGUAGE_NAMES, t, type Key } from '../language/language.js';
import { cover } from '../play/covers.js';
import type { Draft } from './draft.js';
import type { Reading } from './list.js';

interface Setup {
  readonly draft: Draft;
  readonly list: Reading;
  readonly change: (changes: Partial<Draft>) => void;
  /** The codes of the teacher's finished races whose class can go on, and the chosen one or `''`. */
  readonly classes: readonly string[];
  readonly after: string;
  readonly chooseClass: (code: string) => void;
  readonly takeFile: (file: File) => void;
  readonly open: () => Promise<void>;
}

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

function select<Value extends string>(
  label: Key,
  values: readonly Value[],
  chosen: Value | undefined,
  nameOf: (value: Value) => string,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<label class="field">
    <b>${t(label)}</b>
    <select @change=${(event: Event) => choose(valueOf(event) as Value)}>
      ${values.map((value) => html`<option value=${value} .selected=${live(value === (chosen ?? values[0]))}>${nameOf(value)}</option>`)}
    </select>
  </label>`;
}

const games = ({ draft, change }: Setup): TemplateResult => html`
  <div class="game-choice" role="radiogroup" aria-label=${t('games')}>
    ${GAMES.map(
      (game) =>
        html`<label>
          <input
            class="unseen"
            type="radio"
            name="game"
            .checked=${game === draft.game}
            @change=${() => change({ game })}
          />
          ${cover(game)} <b>${t(game)}</b>
        </label>`,
    )}
  </div>
`;

function choiceText(name: string, value: string): string {
  if (!/^\d/.test(value)) return t(`choice-${value}` as Key);
  return name === 'round-ms' ? `${Number(value) / 60_000} min` : value;
}

const options = ({ draft, change }: Setup): TemplateResult[] =>
  Object.entries<readonly string[]>(CLASS_OPTIONS[draft.game]).map(([name, values]) =>
    select(
      `option-${name}` as Key,
      values,
      draft.options[name as keyof ClassOptions],
      (value) => choiceText(name, value),
      (value) => change({ options: { ...draft.options, [name]: value } }),
    ),
  );

const NOTES_SHOWN = 3;

const warning = (note: string): TemplateResult => html`<p class="warning">${note}</p>`;

const preview = ({ words, notes }: Reading): TemplateResult => html`
  <div class="stack" role="status">
    ${words.length > 0 ? html`<b class="done">${t('words-to-play', { n: words.length })}</b>` : nothing}
    ${notes.slice(0, NOTES_SHOWN).map(warning)}
  </div>
  ${
    notes.length > NOTES_SHOWN
      ? html`<details>
          <summary>${t('more-notes', { n: notes.length - NOTES_SHOWN })}</summary>
          <div class="stack">${notes.slice(NOTES_SHOWN).map(warning)}</div>
        </details>`
      : nothing
  }
  ${
    words.length > 0
      ? html`<ol class="word-preview" tabindex="0" aria-label=${t('your-words')}>
          ${words.map(({ word, clue }) => html`<li><b>${word}</b> <span class="muted">${clue}</span></li>`)}
        </ol>`
      : nothing
  }
`;

const builtInCount = ({ game, options }: Draft): number =>
  (game === 'hangman' && Number(options.rounds)) || CLASSES.builtInWords;

function wordList({ draft, list, change, takeFile }: Setup): TemplateResult {
  const pick = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) takeFile(input.files[0]);
    input.value = '';
  };
  return html`
    ${
      draft.words
        ? html`<b>${t('your-words')}</b>`
        : html`<label class="field">
            <b>${t('your-words')}</b>
            <textarea
              rows="7"
              spellcheck="false"
              placeholder=${t('list-example')}
              .value=${draft.text}
              @input=${(event: Event) => change({ text: valueOf(event) })}
            ></textarea>
            <small class="muted">${t('list-hint')}</small>
          </label>`
    }
    ${draft.words || draft.text.trim() ? nothing : html`<p>${t('built-in-words', { n: builtInCount(draft) })}</p>`}
    ${preview(list)}
    <div class="row">
      <label class="button"
        >${t('choose-file')}<input class="unseen" type="file" @change=${pick}
      /></label>
      ${draft.words ? html`<button type="button" @click=${() => change({ words: null })}>${t('type-another')}</button>` : nothing}
      <a href="/builder/?lang=${language()}">${t('use-builder')}</a>
    </div>
  `;
}

export function setupScreen(setup: Setup): TemplateResult {
  const { draft, change, classes, after, chooseClass } = setup;
  const hasWords = takesWords(draft.game);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void runInForm(event.target as HTMLFormElement, setup.open);
  };
  return html`
    <form class="setup" @submit=${submit}>
      <div class="card stack">
        ${games(setup)}
        <label class="field">
          <b>${t('class-title')}</b>
          <input
            name="title"
            maxlength=${CLASSES.title}
            autocomplete="off"
            .value=${draft.title}
            @input=${(event: Event) => change({ title: valueOf(event) })}
          />
        </label>
        ${
          hasWords
            ? select(
                'words-language',
                LANGUAGES,
                draft.lang,
                (code) => LANGUAGE_NAMES[code],
                (lang) => change({ lang }),
              )
            : nothing
        }
        ${options(setup)}
      </div>
      <div class="card stack list">
        ${
          hasWords
            ? wordList(setup)
            : html`${cover('memory')}
                <p>${t('about-memory')} ${t('memory-has-no-list')}</p>`
        }
      </div>
      <div class="card stack">
        ${classes.length > 0 ? select('which-class', ['', ...classes], after, (code) => (code ? t('same-class', { code }) : t('new-class')), chooseClass) : nothing}
        <button class="primary">${t('open-room')}</button>
        <output></output>
        <small class="muted">
          ${t('class-limits', { pupils: CLASSES.pupils, words: CLASSES.words, hours: CLASSES.lifetimeMs / 3_600_000 })}
        </small>
      </div>
    </form>
  `;
}
