import { css } from 'lit';

export const hangmanBoardStyles = css`
  .round {
    gap: clamp(0.3em, 1.2cqh, 0.7em);
    font-size: var(--board-type);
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
    min-height: 3.1em;
    padding: 0;
    color: var(--accent);
  }
  .joker small {
    color: var(--text);
    font-size: clamp(0.58em, 2.6cqw, 0.72em);
    font-weight: 600;
    line-height: 1;
    /* A browser may have a minimum size for text. */
    overflow-wrap: anywhere;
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
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 4.5em;
    contain: size;
    text-align: center;
  }
  /* No percentage for the height: WebKit would take it of the whole scene, caption and all. */
  .scene .figure {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    max-height: 22em;
  }
  .figure {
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
    height: 26cqh;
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
  }
  /* The longest word takes one line, and a phrase two, for as long as the letters stay legible. */
  .word {
    --line-width: 90cqw;
    --largest: 1.9em;
    --per-letter: var(--line-width) / var(--longest);
    --phrase: max(var(--line-width) * 1.68 / var(--slots), 0.85em);
    justify-content: center;
    gap: 0.1em 1em;
    font-size: clamp(0.75em, min(var(--per-letter) * 0.84, var(--phrase)), var(--largest));
    font-weight: 800;
  }
  .word > span {
    position: relative;
    column-gap: 0.14em;
    max-width: calc(var(--line-width) + 0.2em);
  }
  /* A word that still does not fit has an arrow after each line but the last, or it reads as two. */
  .word > span::after {
    content: attr(data-arrows);
    position: absolute;
    inset: 0 auto 1.45em 100%;
    width: calc(6px + 1.4cqw);
    overflow: hidden;
    color: var(--muted);
    font-weight: 400;
    line-height: 1.45;
    word-spacing: 100cqw;
  }
  .slot {
    width: clamp(0.84em, var(--per-letter) - 0.14em, 1.05em);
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
    width: min(1.7em, 100% + 4px);
    translate: -50% -50%;
  }
  .key.hit::after {
    aspect-ratio: 1;
    border: max(3px, 0.15em) solid var(--correct);
    border-radius: 50%;
  }
  .key.miss::after {
    border-top: max(2px, 0.11em) solid var(--wrong);
    rotate: -50deg;
  }
  /* However little room there is, the way on stays in sight. */
  .ended > .primary {
    position: sticky;
    bottom: 0;
  }
  .ended > :not(.figure) {
    flex-shrink: 0;
  }
  @supports (anchor-name: --spare) {
    .scene .figure {
      anchor-name: --spare;
    }
    .frame:has(.scene) .notice {
      position: absolute;
      position-anchor: --spare;
      inset: anchor(top) anchor(right) anchor(bottom) anchor(left);
      height: fit-content;
      margin: auto;
    }
  }
  @container (min-aspect-ratio: 4 / 3) {
    .round {
      display: grid;
      grid-template:
        'theme bar' auto
        'scene word' 1fr
        'scene keys' auto
        'letter keys' auto / minmax(0, 1fr) 64cqw;
      align-items: center;
      column-gap: 2cqw;
    }
    .round > * {
      grid-column: 1 / -1;
    }
    .round > .bar {
      grid-area: bar;
    }
    .joker {
      width: clamp(3.6em, 11.5cqw, 5.8em);
    }
    .joker small {
      font-size: clamp(0.58em, 1.7cqw, 0.72em);
    }
    .corner dd {
      font-size: clamp(1.1em, 3.8cqw, 1.6em);
    }
    .round > .theme {
      grid-area: theme;
    }
    .round > .scene {
      grid-area: scene;
      align-self: stretch;
    }
    .round > .word {
      --line-width: 61cqw;
      --largest: 2.6em;
      --phrase: max(
        var(--line-width) * 0.8 / var(--slots),
        min(var(--line-width) * 1.5 / var(--slots), 8cqh),
        0.85em
      );
      padding-bottom: 0.2em;
      grid-area: word;
    }
    .round > .row:has(.letter) {
      grid-area: letter;
      align-self: end;
    }
    .round > .keyboard {
      grid-area: keys;
    }
    .ended:has(> .card) {
      flex-flow: row wrap;
      align-content: safe center;
    }
    .ended:has(> .card) > :not(.card, .button) {
      width: 100%;
    }
    .ended .card {
      align-self: stretch;
      width: 46%;
    }
    .ended .card + .button {
      margin-inline: 30%;
    }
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
