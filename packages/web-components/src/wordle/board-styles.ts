import { css } from 'lit';

export const wordleBoardStyles = css`
  .rows {
    flex: 1;
    display: grid;
    place-content: center;
    gap: 0.28em;
    min-height: calc(var(--rows) * 1.5em);
    container-type: size;
    --tile: min(100cqw / var(--length) - 0.3em, 100cqh / var(--rows) - 0.3em, 4em);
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
    border: 2px solid var(--border);
    border-radius: calc(var(--radius) * 0.4);
    font-size: calc(var(--tile, 2.5em) / 1.85);
    font-weight: 800;
    line-height: 1;
  }
  .current .tile {
    background: var(--surface);
  }
  .typed,
  .screen:has([data-typing]:focus) .current .tile {
    border-color: var(--muted);
  }
  .screen:has([data-typing]:focus) .current :nth-child(1 of :not(.typed)) {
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
    outline: 3px solid var(--correct);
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
  .verdict .button {
    padding-inline: 0.55em;
    font-size: min(1em, 4.4cqw);
  }
  .verdict h2 {
    font-size: 1.3em;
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
