import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Design } from '../../design.js';
import { canShareLinks, linkTo, projected } from '../../link.js';
import { isExercise } from '../../player/element.js';
import { usesCatalanDictionary } from '../../player/scripts.js';
import {
  fitsScorm,
  iframe,
  MAX_SCORM_WORDS,
  scormPackage,
  singleFile,
  snippet,
} from '../../sharing/index.js';
import type { Editor } from '../editor.js';
import { MAX_QR, qrCanvas } from '../qr-code.js';
import { RACE_LACKS, raceLink, racePage } from '../race-link.js';
import { card } from './card.js';
import { button, notice, valueOf } from './controls.js';
import { icon } from './icons.js';
import { later } from './later.js';
import { copyBox, download, outLink, output } from './outputs.js';
import { obstacleNotice } from './preview.js';

type Lacking = (typeof RACE_LACKS)[number];

const PASS_MARKS = [50, 60, 70, 80];
const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function project(editor: Editor, link: string | null): TemplateResult {
  const { t } = editor;
  const action = link
    ? outLink(t('project-open'), projected(link), 'primary')
    : button(t('project-open'), () => editor.showDialog('play'), { kind: 'primary' });
  return output('project', t('project'), t('project-about'), action);
}

/** The arcade's page for class races says how to start it so that phones can reach it. */
function localNotice({ t, language }: Editor): TemplateResult {
  const page = racePage();
  const help = page && outLink(t('link-local-help'), `${page}?lang=${language}`);
  return html`${notice('warning', t('link-local'))} ${help}`;
}

function linkActions(editor: Editor, link: string | null): unknown {
  const { t } = editor;
  if (!canShareLinks()) return notice('warning', t('link-from-file'));
  if (!link) return notice('warning', t('link-too-long'));
  const code = html`
    <button type="button" class="button qr-button" @click=${() => editor.showDialog('qr')}>
      <span aria-hidden="true"
        >${guard([link], () => later(() => link.length <= MAX_QR && qrCanvas(link, 2)))}</span
      >
      ${t('qr-show')}
    </button>
  `;
  return html`
    ${copyBox(editor, 'link', t('link-label'), link)}
    ${link.length > MAX_QR ? notice('warning', t('qr-too-long')) : code}
    ${THIS_COMPUTER.test(location.hostname) ? localNotice(editor) : nothing}
  `;
}

/** A race and a package are always an exercise. This names the chosen rules that they do not play. */
function difference({ t }: Editor, design: Design, lacks: readonly Lacking[]): unknown {
  const names = lacks.filter((name) => name in design.options).map((name) => t(`option-${name}`));
  return [
    isExercise(design) ? nothing : notice('warning', t('always-exercise')),
    names.length > 0
      ? notice('warning', t('does-not-apply', { names: names.join('; ') }))
      : nothing,
  ];
}

function race(editor: Editor, design: Design): unknown {
  const { t, language } = editor;
  const page = racePage();
  if (!page) return nothing;
  const link = raceLink(page, design, language);
  const action = link ? outLink(t('race-open'), link) : notice('warning', t('race-too-long'));
  return output('race', t('race'), t('race-about'), [
    action,
    difference(editor, design, RACE_LACKS),
  ]);
}

function platformActions(editor: Editor, design: Design): TemplateResult {
  const { t } = editor;
  const { passMark } = design;
  if (!fitsScorm(design)) return notice('warning', t('scorm-too-long', { n: MAX_SCORM_WORDS }));
  const marks = [...new Set([...PASS_MARKS, passMark ?? 50])].sort((a, b) => a - b);
  const choose = (event: Event): void =>
    editor.change({ passMark: Number(valueOf(event)) || null });
  return html`
    <label class="inline">
      ${t('pass-mark')}
      <select @change=${choose}>
        ${[null, ...marks].map(
          (mark) =>
            html`<option value=${mark ?? ''} .selected=${live(mark === passMark)}>
              ${mark ? t('pass-mark-of', { n: mark }) : t('pass-mark-none')}
            </option>`,
        )}
      </select>
    </label>
    ${button(t('scorm-download'), () => download(editor, () => scormPackage(design)), { icon: 'download' })}
    ${difference(editor, design, [])}
  `;
}

function markup(editor: Editor, design: Design, link: string | null): unknown {
  const { t } = editor;
  if (!canShareLinks()) return nothing;
  const box = (name: 'iframe' | 'snippet', text: string): TemplateResult =>
    html`<p class="muted">${t(`${name}-about`)}</p>
      ${copyBox(editor, name, t(name), text)}`;
  return html`
    <li>
      <details class="markup">
        <summary>${icon('code')}${t('markup')}</summary>
        ${link && box('iframe', iframe(link, design.title.trim() || t(design.game)))}
        ${box('snippet', snippet(design))}
      </details>
    </li>
  `;
}

function outputs(editor: Editor, design: Design): TemplateResult {
  const { t } = editor;
  const link = linkTo(design);
  const file = button(t('file-download'), () => download(editor, () => singleFile(design)), {
    icon: 'download',
  });
  const lack = usesCatalanDictionary(design) ? notice('warning', t('file-no-dictionary')) : nothing;
  return html`
    <ul class="outputs">
      ${project(editor, link)}
      ${output('link', t('link'), t('link-about'), linkActions(editor, link))}
      ${race(editor, design)}
      ${output('platform', t('scorm'), t('scorm-about'), platformActions(editor, design))}
      ${output('file', t('file'), t('file-about'), [file, lack])} ${markup(editor, design, link)}
    </ul>
  `;
}

/** The ways to get the game to a class, with the likeliest first. */
export function shareCard(editor: Editor): TemplateResult {
  const { language } = editor;
  const { design } = editor.checked;
  return card(
    editor,
    'share',
    design ? guard([design, language], () => outputs(editor, design)) : obstacleNotice(editor),
  );
}
