import { css } from 'lit';

export const memoryBoardStyles = css`
  .screen:has(> .field) {
    font-size: var(--board-type);
  }
  .status {
    min-height: 2.8em;
  }
  .status .figures {
    justify-content: space-between;
    padding-inline: 0.4em;
  }
  .prompt {
    min-height: 2.4em;
    font-size: 1.1em;
    font-weight: 700;
  }
  .field {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 12em;
    container-type: size;
  }
  .grid {
    --side: min(100cqw / var(--cols), 100cqh / var(--rows), 6em);
  }
  .grid > div {
    display: flex;
  }
  .grid > div > div {
    width: var(--side);
    height: var(--side);
    padding: max(1.5px, var(--side) * 0.045);
  }
  .cell,
  .cue {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    padding: 0;
    border: max(1px, 0.025em) solid color-mix(in srgb, var(--muted) 45%, var(--border));
    border-radius: min(var(--radius), 22%);
    background: var(--surface);
  }
  .cell {
    font-size: calc(var(--side) * 0.42);
    line-height: 1;
    cursor: default;
  }
  .cell:active {
    translate: none;
  }
  .recalling .cell {
    border-bottom-width: 3px;
    cursor: pointer;
  }
  /* Hover draws a line and never a fill, which could be taken for a lit cell. */
  @media (hover: hover) {
    .recalling .cell:hover {
      border-color: var(--text);
    }
  }
  .cell:focus-visible {
    z-index: 1;
    outline: 2px dashed var(--text);
  }
  .cell.found,
  .cell.missed {
    border-color: #0002;
    background: var(--correct);
    color: var(--on-accent);
  }
  .cell.missed {
    background: var(--wrong);
  }
  .cell .icon {
    stroke-width: 3;
  }
  .face {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    border-radius: inherit;
    /* A face that has no shade of its own must not take a variable of this name from the page. */
    --shade: var(--accent);
    background: var(--shade);
    forced-color-adjust: none;
  }
  canvas.face {
    outline: 2px solid var(--text);
    outline-offset: -2px;
  }
  .shape {
    background: var(--accent);
    fill: var(--on-accent);
  }
  .picture {
    background: #ffefc2;
  }
  .cue {
    flex: none;
    width: 2.1em;
    height: 2.1em;
  }
  .cue.large {
    width: 4.5em;
    height: 4.5em;
  }
  .overlay {
    position: absolute;
    z-index: 2;
    display: grid;
    justify-items: center;
    box-shadow: 0 0.4em 1.5em #0003;
    pointer-events: none;
  }
  .totals {
    display: grid;
    gap: 0.4em;
  }
  @container (min-aspect-ratio: 4 / 3) {
    .screen:has(> .field) {
      display: grid;
      grid-template: auto 1fr / minmax(12.5em, 1fr) minmax(0, 2.2fr);
      column-gap: 2cqw;
    }
    .screen:has(> .field) > * {
      grid-column: 1;
    }
    .screen:has(> .field) > .field {
      grid-area: 1 / 2 / span 3;
    }
    .grid {
      --side: min(100cqw / var(--cols), 100cqh / var(--rows), 8em);
    }
    .status .figures {
      justify-content: space-around;
      column-gap: 0.5em;
      padding: 0;
    }
    .prompt {
      align-content: center;
      font-size: 1.4em;
      text-align: center;
    }
  }
`;
