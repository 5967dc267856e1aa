import { LitElement } from 'lit';

const changes = new EventTarget();

/** Tells every page that the address, the language or the player has changed. */
export function redraw(): void {
  changes.dispatchEvent(new Event('change'));
}

export function go(path: string, { replace = false, state = {} } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](state, '', path);
  redraw();
}

/** A part of the site. It has no shadow root, so that one style sheet and password managers reach it. */
export class Page extends LitElement {
  private readonly follow = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    changes.addEventListener('change', this.follow);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    changes.removeEventListener('change', this.follow);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
