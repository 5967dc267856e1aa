import { css } from 'lit';

export const hangmanBoardStyles = css`
  .round {
    gap: clamp(0.3em, 1.2cqh, 0.7em);
  }
  .round .bar {
    grid-template-columns: 1fr minmax(0, auto) 1fr;
  }
  .corner dt {
    font-size: min(0.8em, 3.7cqw);
  }
  .corner {
    text-align: start;
  }
  .corner:last-child {
    text-align: end;
  }
  .corner dd {
    font-size: clamp(1.1em, 6cqw, 1.6em);
  }
  .hurry dd {
    color: var(--wrong);
  }
  .jokers {
    display: flex;
    gap: 0.2em;
  }
  .joker {
    display: grid;
    place-content: center;
    justify-items: center;
    width: clamp(3.6em, 18cqw, 5em);
    min-width: 0;
    height: 3.1em;
    padding: 0;
    color: var(--accent);
  }
  .joker small {
    color: var(--text);
    font-size: clamp(0.58em, 2.6cqw, 0.72em);
    font-weight: 600;
    line-height: 1;
  }
  .joker.active,
  .joker.active small {
    background: var(--accent);
    color: var(--on-accent);
  }
  .joker.used,
  .joker.expired {
    border: 1px solid var(--border);
    background: none;
    color: var(--muted);
    cursor: default;
  }
  .joker.expired {
    border: 1px dashed;
  }
  .joker.used svg,
  .joker.expired svg {
    opacity: 0.45;
  }
  .theme {
    font-size: 1.15em;
    text-align: center;
  }
  .theme .muted {
    display: block;
    font-size: 0.7em;
    font-weight: 600;
  }
  .scene {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr) auto;
    justify-items: center;
    min-height: 5em;
    contain: size;
  }
  .figure {
    height: 100%;
    max-width: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .figure .outline {
    stroke: var(--border);
    stroke-width: 1.5;
    stroke-dasharray: 0.1 4;
  }
  .figure g path {
    stroke-dasharray: 1 2;
    transition: stroke-dashoffset 0.35s;
  }
  .centred .figure {
    flex: 0 1 26cqh;
    min-height: 3em;
  }
  .star {
    fill: var(--present);
    animation: rise 0.5s;
  }
  .word,
  .word > span {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.14em;
  }
  .word {
    gap: 0.1em 1em;
    font-size: clamp(0.85em, 76cqw / var(--longest), 1.9em);
    font-weight: 800;
  }
  .slot {
    width: 1.05em;
    height: 1.45em;
    border-bottom: 0.11em solid var(--text);
    text-align: center;
  }
  .slot.hidden {
    color: var(--wrong);
  }
  .slot.sign {
    width: auto;
    border: 0;
  }
  .letter {
    width: 2.4em;
    height: 2.1em;
    padding: 0;
    font-size: 1.2em;
    font-weight: 800;
    text-align: center;
  }
  .letter + .button {
    min-height: 2.5em;
  }
  .key.hit,
  .key.miss {
    border-color: transparent;
    background: none;
  }
  .key.miss {
    color: var(--muted);
  }
  .key.hit::after,
  .key.miss::after {
    content: '';
    position: absolute;
    inset: 50% auto auto 50%;
    box-sizing: border-box;
    width: 1.7em;
    translate: -50% -50%;
  }
  .key.hit::after {
    height: 1.7em;
    border: 3px solid var(--correct);
    border-radius: 50%;
  }
  .key.miss::after {
    border-top: 2px solid var(--wrong);
    rotate: -50deg;
  }
  .ended .card {
    width: min(100%, 22em);
    border-inline-start: 0.35em solid var(--correct);
    text-align: start;
  }
  .ended .lost {
    border-inline-start-color: var(--wrong);
  }
  .ended > :not(.figure) {
    flex-shrink: 0;
  }
  @media (hover: none) {
    .any-key {
      display: none;
    }
  }
  @keyframes rise {
    from {
      scale: 0.6;
      rotate: -40deg;
    }
  }
`;
