import { css } from 'lit';

/** The element's own box. `reserve.css` holds the same one until the script has run. */
const box = css`
  :host {
    --widest: 32em;
    display: block;
    position: relative;
    width: 100%;
    max-width: var(--widest);
    /* Larger text makes it taller, but not taller than the window. */
    min-height: min(34.5em, max(552px, 100svh - 16px));
    max-height: min(42em, max(672px, 100svh - 16px));
    aspect-ratio: 5 / 8;
    margin-inline: auto;
    font-family: var(--recreo-font, ui-rounded, Nunito, Inter, system-ui, sans-serif);
    font-size: var(--recreo-font-size, medium);
  }
  /* A phone held sideways. Anything lower is an iframe that is about to grow to its content. */
  @media (orientation: landscape) and (min-height: 200px) and (max-height: 567px) {
    :host {
      max-width: 52em;
      min-height: 0;
      max-height: calc(100svh - 16px);
    }
  }
  :host([fill]) {
    height: 100%;
    max-width: none;
    min-height: 0;
    max-height: none;
    aspect-ratio: auto;
    contain: size;
    contain-intrinsic-height: 100dvh;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
`;

/**
 * The card, and the size of what is in it. A room is wide from 4:3 on, and its screens then have
 * two columns. `--type` is the size of text: the page's, and more in a room that is larger than an
 * embed. `--board-type` is for a screen that has to show whole, and so is less in a small room.
 */
const frame = css`
  .frame {
    /* The page's inherited properties stop here, but for those that hide or disable the element. */
    all: initial;
    direction: ltr;
    visibility: inherit;
    pointer-events: inherit;
    interactivity: inherit;
    font-family: inherit;
    font-size: inherit;
    line-height: 1.35;
    -webkit-text-size-adjust: 100%;

    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    container-type: size;
    overflow: hidden;
    overflow-wrap: break-word;
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--background);
    color: var(--text);
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    --grown: max(1em, min(100cqw / 32, 100cqh / 42), min(100cqw / 52, 100cqh / 24));
    --type: min(var(--grown), max(16px, min(100cqw / 12, 100cqh / 14)));
  }
  .screen,
  .notice {
    --board-type: min(var(--type), max(12px, min(100cqw / 18.8, 100cqh / 29)));
    font-size: var(--type);
  }
  @container (min-aspect-ratio: 4 / 3) {
    .screen,
    .notice {
      --board-type: min(var(--type), max(12px, min(100cqw / 35, 100cqh / 20)));
    }
  }
  .frame > :first-child {
    flex: 1;
    min-height: 0;
  }
  /* It has a line of its own, unless a board names a place as --spare for it to cover. */
  .notice {
    z-index: 3;
    align-self: center;
    width: fit-content;
    max-width: calc(100% - 1em);
    margin-block: 0.4em;
    padding: 0.4em 0.8em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--background);
    font-size: var(--board-type);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    pointer-events: none;
    animation: appear 0.15s;
  }
`;

const fullScreen = css`
  .frame:has(> .footer) {
    --footer: 28px;
    padding-bottom: var(--footer);
  }
  .frame.frame:is(:fullscreen, :popover-open) {
    --footer: max(28px, 4vh);
    position: fixed;
    border: solid var(--background);
    border-width: env(safe-area-inset-top, 0) env(safe-area-inset-right, 0)
      env(safe-area-inset-bottom, 0) env(safe-area-inset-left, 0);
    border-radius: 0;
    overscroll-behavior: contain;
  }
  .footer {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    justify-content: end;
    height: var(--footer);
    border-top: 1px solid var(--border);
    font-size: calc(var(--footer) * 0.45);
  }
  .footer button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0 1.2em;
    border: 0;
    background: none;
    color: var(--muted);
    font-weight: 600;
    outline-offset: -3px;
  }
`;

export const frameStyles = [box, frame, fullScreen];
