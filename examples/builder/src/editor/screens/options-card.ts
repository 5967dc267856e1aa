import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { COLORS } from '../../design.js';
import type { Editor } from '../editor.js';
import { isKey } from '../messages/index.js';
import { isExercise, optionsOf, withOption, type Option } from '../options.js';
import { hasList } from '../rows.js';
import { card } from './card.js';
import { button, checkbox, languageRadios, radios, valueOf } from './controls.js';

const DEFAULT_COLORS = { accent: '#2d55c8', background: '#fbf7ee', text: '#1f2c3d' };
/** The longest name of a theme that a game takes. */
const MAX_THEME = 200;

const isSwitch = ({ values }: Option): boolean => values.includes('');

function control(editor: Editor, option: Option): TemplateResult {
  const { t, checked } = editor;
  const { name, values, chosen } = option;
  // A value with no message, such as a number, stands for itself.
  const say = (key: string, otherwise: string): string => (isKey(key) ? t(key) : otherwise);
  const choose = (value: string | null): void =>
    editor.change({ options: withOption(editor.draft, name, value) });
  const legend = say(`option-${name}`, name);
  if (isSwitch(option))
    return checkbox(legend, chosen !== null, () => choose(chosen === null ? '' : null));

  const label = (value: string | null): string =>
    name === 'rounds' && value === null && isExercise(checked.whole)
      ? t('rounds=all')
      : say(`${name}=${value ?? 'default'}`, value ?? '');
  return radios({ name, legend, values, chosen, label, choose });
}

function defaultTheme(editor: Editor): unknown {
  const { t, draft } = editor;
  if (draft.game !== 'hangman' || !hasList(draft)) return nothing;
  if (!draft.theme && draft.rows.every(({ theme }) => theme)) return nothing;
  return html`
    <label class="field">
      ${t('default-theme')}
      <input
        maxlength=${MAX_THEME}
        .value=${live(draft.theme)}
        @input=${(event: Event) => editor.type({ theme: valueOf(event) })}
      />
    </label>
  `;
}

function colors(editor: Editor): TemplateResult {
  const { t, draft } = editor;
  const picker = (name: (typeof COLORS)[number]): TemplateResult => {
    const pick = (event: Event): void =>
      editor.type({ colors: { ...editor.draft.colors, [name]: valueOf(event) } });
    return html`
      <label>
        <input
          type="color"
          .value=${live(draft.colors[name] ?? DEFAULT_COLORS[name])}
          @input=${pick}
        />
        ${t(`color-${name}`)}
      </label>
    `;
  };
  const isOff = Object.keys(draft.colors).length === 0;
  return html`
    <fieldset class="radios colors">
      <legend>${t('colors')}</legend>
      ${COLORS.map(picker)}
      ${button(t('colors-reset'), () => editor.change({ colors: {} }), { kind: 'quiet', isOff })}
    </fieldset>
  `;
}

export function optionsCard(editor: Editor): TemplateResult {
  const { t, draft } = editor;
  const options = optionsOf(editor.checked.whole);
  const controls = (some: Option[]): unknown =>
    repeat(
      some,
      ({ name }) => name,
      (option) => control(editor, option),
    );
  const language = languageRadios({
    name: 'language',
    legend: t('game-language'),
    chosen: draft.language,
    choose: (language) => editor.change({ language }),
  });
  return card(
    editor,
    'options',
    html`
      <div class="groups">
        ${controls(options.filter((option) => !isSwitch(option)))} ${language}
      </div>
      <div class="switches">${controls(options.filter(isSwitch))}</div>
      ${defaultTheme(editor)} ${colors(editor)}
    `,
  );
}
