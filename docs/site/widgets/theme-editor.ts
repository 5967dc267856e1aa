import type { RecreoHangman, RecreoMemory, RecreoWordle } from '@recreo/web-components';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { COLOURS, FONTS, PRESETS, type Preset } from './theme-presets.js';
import { Widget } from './widget.js';

type Game = RecreoHangman | RecreoMemory | RecreoWordle;

/** The word games open half played, so that most of their colours are in sight. */
const GAMES: Readonly<Record<string, (show: (game: Game) => Promise<void>) => Promise<void>>> = {
  async Wordle(show) {
    const wordle = Object.assign(document.createElement('recreo-wordle'), { answer: 'canto' });
    await show(wordle);
    for (const word of ['nieto', 'tacos']) wordle.session?.send({ type: 'guess', word });
  },
  async Hangman(show) {
    const options = { words: 'mariposa', theme: 'Animales', roundMs: null };
    const hangman = Object.assign(document.createElement('recreo-hangman'), options);
    await show(hangman);
    hangman.start();
    await hangman.updateComplete;
    for (const letter of 'aeuo') hangman.session?.send({ type: 'guess', letter });
  },
  Memory: (show) => show(document.createElement('recreo-memory')),
};

/** Each slider's least, greatest and default value, in pixels. */
const SIZES = { 'font-size': [12, 20, 16], radius: [0, 28, 12] };

const sixDigits = (colour: string): string =>
  colour.trim().replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');

/** A control for each CSS variable, beside a game that is styled by the very text that the reader copies. */
export class ThemeEditor extends Widget {
  private game: Game | undefined;
  private theme: Preset = {
    scheme: document.documentElement.classList.contains('dark') ? 'dark' : 'light',
    variables: {},
  };

  private get css(): string {
    const tag = this.game?.localName ?? '';
    const lines = Object.entries(this.theme.variables)
      .filter(([, value]) => value !== '')
      .map(([name, value]) => `  --recreo-${name}: ${value};\n`);
    const rules = lines.join('') || '  /* Change a control, and its variable comes here. */\n';
    return `/* For <${tag} color-scheme="${this.theme.scheme}"> */\n${tag} {\n${rules}}`;
  }

  protected override firstUpdated(): void {
    void import('@recreo/web-components').then(() => this.open('Wordle'));
  }

  protected override render(): TemplateResult {
    const { css, theme } = this;
    const change = ({ target }: Event): void => {
      const { name, value, type } = target as HTMLInputElement;
      const variables = { ...theme.variables, [name]: type === 'range' ? `${value}px` : value };
      void this.apply({ ...theme, variables });
    };
    const frame = this.game?.shadowRoot?.querySelector('[part~=frame]');
    const shown = (name: string): string =>
      frame ? sixDigits(getComputedStyle(frame).getPropertyValue(`--${name}`)) : '#000000';
    return html`
      <style .textContent=${css}></style>
      <div class="stage">
        <div class="segments" role="radiogroup" aria-label="Game">
          ${Object.keys(GAMES).map((name, index) => html`<label><input type="radio" name="game" ?checked=${index === 0} @change=${() => this.open(name)} />${name}</label>`)}
        </div>
        <div class="game" lang="es">${this.game}</div>
      </div>
      <form autocomplete="off" @input=${change}>
        <fieldset class="presets">
          <legend>Start from</legend>
          ${Object.entries(PRESETS).map(([name, preset]) => html`<button type="button" class="key" @click=${() => this.apply(preset)}>${name}</button>`)}
        </fieldset>
        <fieldset class="colours">
          <legend>Colours</legend>
          ${COLOURS.map((name) => html`<label><input type="color" name=${name} .value=${live(theme.variables[name] ?? shown(name))} />${name}</label>`)}
        </fieldset>
        <fieldset class="shape">
          <legend>Type and shape</legend>
          <label
            >font
            <select name="font">
              ${Object.entries(FONTS).map(([name, value]) => html`<option value=${value} .selected=${live(value === (theme.variables.font ?? ''))}>${name}</option>`)}
            </select>
          </label>
          ${Object.entries(SIZES).map(([name, [min, max, usual]]) => html`<label>${name}<input type="range" name=${name} min=${min} max=${max} .value=${live(theme.variables[name]?.replace('px', '') ?? String(usual))} /></label>`)}
        </fieldset>
      </form>
      <div class="language-css">
        <button class="copy" title="Copy Code"></button><span class="lang">css</span>
        <pre><code .textContent=${css}></code></pre>
      </div>
    `;
  }

  private open(name: string): void {
    void GAMES[name]?.((game) => {
      this.game = Object.assign(game, { storage: 'none' });
      return this.apply(this.theme);
    });
  }

  private async apply(theme: Preset): Promise<void> {
    this.theme = theme;
    this.game?.setAttribute('color-scheme', theme.scheme);
    this.requestUpdate();
    await this.updateComplete;
    await this.game?.updateComplete;
    // The controls show the colours that the game has now.
    this.requestUpdate();
  }
}
