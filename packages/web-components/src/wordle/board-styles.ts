import { css } from 'lit';

export const wordleBoardStyles = css`
  .screen {
    /* Not the page's, should it have a variable of this name. */
    --tile: 2.5em;
  }
  .screen:has(> .rows) {
    font-size: var(--board-type);
  }
  .rows {
    flex: 1;
    display: grid;
    place-content: center;
    gap: 0.28em;
    min-height: calc(var(--rows) * 1.5em);
    container-type: size;
    /* A long word gets narrower tiles, not smaller letters. */
    --tile: min(max(100cqw / var(--length) - 0.3em, 1.6em), 100cqh / var(--rows) - 0.3em, 4em);
  }
  .rows .tiles {
    gap: min(0.28em, 10cqw / var(--length));
    max-width: 100cqw;
  }
  .tiles .tile {
    flex: 0 1 auto;
    min-width: 0;
  }
  .tiles {
    display: flex;
    gap: 0.28em;
    border-radius: calc(var(--radius) * 0.6);
  }
  .tile {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 1.85em;
    height: 1.85em;
    border: max(2px, 0.055em) solid var(--border);
    border-radius: calc(var(--radius) * 0.4);
    font-size: calc(var(--tile) / 1.85);
    font-weight: 800;
    line-height: 1;
  }
  .current .tile {
    cursor: pointer;
    background: var(--surface);
  }
  .typed,
  .screen:has([data-typing]:focus) .current .tile {
    border-color: var(--muted);
  }
  .screen:has([data-typing]:focus) .current .cursor {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .correct,
  .present,
  .absent {
    border-color: #0002;
  }
  .correct {
    background: var(--correct);
    color: var(--on-accent);
  }
  .present {
    background: var(--present);
    color: var(--on-present);
  }
  .absent {
    background: var(--absent);
    color: var(--on-absent);
  }
  /* A tick and a ring tell the marks apart without colour. Borders survive forced colours. */
  .correct::after,
  .present::after {
    content: '';
    position: absolute;
    top: 0.08em;
    right: 0.1em;
    width: 0.18em;
    height: 0.18em;
    border: max(1.5px, 0.06em) solid;
    border-radius: 50%;
  }
  .correct::after {
    top: 0.02em;
    width: 0.13em;
    height: 0.28em;
    border-top: 0;
    border-left: 0;
    border-radius: 0;
    rotate: 45deg;
  }
  .winning {
    outline: max(3px, 0.18em) solid var(--correct);
    outline-offset: 1px;
  }
  .turning .tile {
    animation: turn 0.35s backwards;
  }
  .turning :nth-child(2) {
    animation-delay: 0.07s;
  }
  .turning :nth-child(3) {
    animation-delay: 0.14s;
  }
  .turning :nth-child(4) {
    animation-delay: 0.21s;
  }
  .turning :nth-child(n + 5) {
    animation-delay: 0.28s;
  }
  .turning.winning {
    animation: leap 0.5s 0.6s;
  }
  .refused {
    animation: shake 0.3s;
  }
  .verdict {
    display: grid;
    place-content: center;
    min-height: calc(clamp(7.5em, 23.4cqh, 9.9em) + 0.7em);
  }
  .clue {
    justify-self: center;
  }
  .verdict .button {
    padding-inline: 0.55em;
    font-size: min(1em, 4.4cqw);
  }
  .verdict h2 {
    font-size: 1.3em;
  }
  @supports (anchor-name: --spare) {
    /* The message goes right under the word that it is about. */
    .rows {
      anchor-name: --rows;
    }
    .rows > :nth-child(1 of .tiles[aria-hidden]:not(.current)) {
      anchor-name: --spare;
    }
    .frame:has(.rows > .tiles[aria-hidden]:not(.current)) .notice {
      position: absolute;
      position-anchor: --spare;
      inset: anchor(top) anchor(--rows right) auto anchor(--rows left);
      max-width: none;
      margin: 0 auto;
      padding: 0.25em 0.6em;
      font-size: calc(var(--board-type) * 0.9);
    }
  }
  @container (min-aspect-ratio: 4 / 3) {
    .screen:has(> .rows) {
      display: grid;
      grid-template: auto 1fr repeat(4, auto) 1fr / minmax(0, 1fr) minmax(
          max(17.5em, 278px),
          1.15fr
        );
      gap: 0 2cqw;
    }
    .screen:has(> .rows)::after {
      content: '';
      grid-area: 2 / 2;
    }
    .screen:has(> .rows):not(:has(> .bar))::after {
      grid-row: 1 / 3;
    }
    .screen:has(> .rows) > * {
      grid-column: 2;
    }
    .screen:has(> .rows) > .rows {
      grid-area: 1 / 1 / -1;
      --tile: min(max(100cqw / var(--length) - 0.3em, 1.6em), 100cqh / var(--rows) - 0.3em);
    }
    .verdict .button {
      font-size: clamp(0.8em, 2.3cqw, 1em);
    }
    .rows ~ *,
    .clue:has(+ .rows) {
      margin-block: 0.25em;
    }
  }
  @keyframes turn {
    from {
      transform: rotateX(90deg);
    }
  }
  @keyframes leap {
    40% {
      scale: 1.07;
    }
  }
  @keyframes shake {
    25% {
      translate: -0.3em;
    }
    75% {
      translate: 0.3em;
    }
  }
  @media (forced-colors: active) {
    .absent {
      border-style: dotted;
    }
    .present {
      border: 3px dashed;
    }
    .correct {
      border: 4px solid;
    }
  }
`;
