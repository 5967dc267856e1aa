import { html, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { elementOf, LANGUAGES, type Design } from './design.js';
import { designOf, firstDraft, type Change } from './draft.js';
import { form, radios } from './form.js';
import { translator } from './messages.js';
import { takeawayCard } from './takeaway-card.js';

const LANGUAGE_NAMES = { es: 'Español', ca: 'Català', en: 'English' };

let draft = firstDraft();

function preview(design: Design): HTMLElement {
  const element = elementOf(design);
  element.setAttribute('storage', 'none');
  return element;
}

const change: Change = (changes) => {
  draft = { ...draft, ...changes };
  draw();
};

/** @param news - The key of a message about what has just been done. */
function draw(news?: string): void {
  const t = translator(draft.language);
  const design = designOf(draft);
  document.documentElement.lang = draft.language;
  document.title = `Recreo · ${t('title')}`;
  const page = html`
    <header>
      <div>
        <h1>${t('title')}</h1>
        <p class="muted">${t('lead')}</p>
      </div>
      ${radios(
        t('language'),
        LANGUAGES,
        (code) => LANGUAGE_NAMES[code],
        draft.language,
        (language) => change({ language }),
      )}
    </header>
    <main>
      <div class="steps">${form(t, draft, change)}</div>
      <section class="preview" aria-label=${t('preview')}>
        ${guard([JSON.stringify(design)], () => design && preview(design))}
      </section>
      <div class="steps">
        ${design && takeawayCard(t, design, draw)}
        <p role="status">${news && t(news)}</p>
      </div>
    </main>
  `;
  render(page, document.body);
}

draw();
