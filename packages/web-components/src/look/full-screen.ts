import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { icon } from './icon.js';

type Host = ReactiveElement & { readonly fullscreenButton: boolean };
type Label = 'full-screen' | 'leave-full-screen';

const GROW = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
const SHRINK = 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5';

/**
 * The full-screen button. It enlarges the frame and not the element, which keeps its place in the
 * page. Where the browser has no full screen, as on an iPhone, the frame covers the window as a
 * popover, which no ancestor can clip.
 */
export class FullScreen implements ReactiveController {
  constructor(
    private readonly host: Host,
    private readonly t: (label: Label) => string,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.renderRoot.addEventListener('fullscreenchange', this.onChange);
    this.host.renderRoot.addEventListener('toggle', this.onChange, { capture: true });
    this.host.addEventListener('focusout', this.onFocusOut);
    // Leaving the document ends full screen, and no event says so.
    this.onChange();
  }

  hostUpdate(): void {
    if (!this.host.fullscreenButton) this.leave();
  }

  render(): unknown {
    if (!this.host.fullscreenButton || !this.isPossible) return nothing;
    const isOn = this.isFullScreen || this.isCovering;
    const press = (): void => {
      if (isOn) this.leave();
      else void this.enter();
      // Were the focus to stay on the button, the Enter that sends a word would press it again.
      this.host.focus({ preventScroll: true });
    };
    return html`
      <div class="footer">
        <button part="fullscreen-button" @click=${press}>
          ${this.t(isOn ? 'leave-full-screen' : 'full-screen')} ${icon(isOn ? SHRINK : GROW)}
        </button>
      </div>
    `;
  }

  private get frame(): HTMLElement | null | undefined {
    return this.host.shadowRoot?.querySelector('.frame');
  }

  private get isFullScreen(): boolean {
    return Boolean(this.host.shadowRoot?.fullscreenElement);
  }

  private get isCovering(): boolean {
    return Boolean(this.frame?.popover && this.frame.matches(':popover-open'));
  }

  /** The window of an iframe is hardly larger than the game, so covering it would gain nothing. */
  private get canCover(): boolean {
    const view = this.host.ownerDocument.defaultView;
    return view?.top === view && 'showPopover' in this.host;
  }

  private get isPossible(): boolean {
    return this.host.ownerDocument.fullscreenEnabled || this.canCover;
  }

  private async enter(): Promise<void> {
    const { frame } = this;
    try {
      await frame?.requestFullscreen();
    } catch {
      if (!frame?.isConnected || !this.canCover) return;
      frame.popover = 'auto';
      frame.showPopover();
    }
  }

  private leave(): void {
    // A second press can come before the first has taken effect, and is then refused.
    if (this.isFullScreen) this.host.ownerDocument.exitFullscreen().catch(() => undefined);
    if (this.isCovering) this.frame?.hidePopover();
  }

  private readonly onChange = (): void => {
    if (!this.isCovering) this.frame?.removeAttribute('popover');
    this.host.requestUpdate();
  };

  /** Tab must not lead to a control that the frame covers. */
  private readonly onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (this.isCovering && relatedTarget && !this.host.contains(relatedTarget as Node))
      this.leave();
  };
}
