import { css } from 'lit';

/** The styles of the screens that every puzzle has. */
export const puzzleStyles = css`
  .bar ::slotted(*) {
    grid-column: 1 / -1;
  }
  .tools {
    display: flex;
  }
  .tools .icon-button {
    width: clamp(24px, 9.4cqw, 2.3em);
  }
  .tools:last-child {
    justify-content: end;
  }
  .bar .name {
    font-size: clamp(0.85em, 4.4cqw, 1.15em);
  }
  @container (min-aspect-ratio: 4 / 3) {
    .bar .name {
      font-size: clamp(0.85em, 2.4cqw, 1.15em);
    }
  }
  .name ~ small {
    display: block;
    font-size: 0.75em;
    line-height: 1;
  }
  /* A board that draws its own screen gets the room under the header. */
  .screen.framed {
    gap: 0;
    padding: 0;
  }
  .framed > .bar {
    padding: 0.15em clamp(0.4em, 2.6cqw, 1em);
    border-bottom: 1px solid var(--border);
    font-size: var(--board-type);
  }
  .inner {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: size;
  }
  .inner > .screen {
    flex: 1;
    min-height: 0;
  }
  .inner > [part='giving-up'] {
    position: absolute;
    z-index: 1;
    inset: auto 0 0;
    padding: 0.6em;
    background: var(--background);
  }
  .aftermath:not(:has(p)) {
    display: none;
  }
  .challenge {
    display: grid;
    flex: none;
    gap: 0.7em;
  }
  .name ~ .progress {
    height: 0.3em;
    margin-block: 0.15em;
    border-radius: 1em;
    background: var(--border);
    overflow: hidden;
  }
  .name ~ .progress::before {
    content: '';
    display: block;
    width: calc(var(--share) * 100%);
    border-top: 0.3em solid var(--accent);
  }
  .advice {
    justify-content: space-between;
    padding-inline: 0.3em;
  }
  .advice .button {
    min-height: 1.9em;
  }
  /* At the top, where it moves no key from under a finger. */
  .connection {
    order: -1;
    padding: 0.3em 0.6em;
    background: var(--text);
    color: var(--background);
    font-size: 0.85em;
    font-weight: 600;
    text-align: center;
  }
  .connection ~ .sending {
    display: none;
  }
  .connection .button {
    min-height: 1.9em;
    color: var(--text);
  }
  .trouble .icon {
    width: 3em;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.25em;
    margin-top: 0.2em;
  }
  .days button {
    position: relative;
    height: 2.6em;
    padding: 0;
    border-radius: calc(var(--radius) * 0.6);
    font-size: min(1em, 6cqw);
  }
  .days :is(.day-won, .day-lost, .day-unfinished) {
    border-color: #0002;
  }
  .days .day-won {
    background: var(--correct);
    color: var(--on-accent);
  }
  .days .day-unfinished {
    background: var(--present);
    color: var(--on-present);
  }
  .days .day-lost {
    background: var(--absent);
    color: var(--on-absent);
  }
  /* A tick and a ring tell the days apart without colour. */
  .day-won::after,
  .day-unfinished::after {
    content: '';
    position: absolute;
    top: 0.08em;
    right: 0.1em;
    width: 0.18em;
    height: 0.18em;
    border: max(1.5px, 0.06em) solid;
    border-radius: 50%;
  }
  .day-won::after {
    top: 0.02em;
    width: 0.13em;
    height: 0.28em;
    border-top: 0;
    border-left: 0;
    border-radius: 0;
    rotate: 45deg;
  }
  .days .day-locked {
    padding-bottom: 0.7em;
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  .day-locked .icon {
    position: absolute;
    inset: auto 0 0.15em;
    width: 0.8em;
    margin: auto;
  }
  .labelled:not(.challenge) {
    flex: 1;
  }
  .labelled {
    display: grid;
    gap: 0.2em;
    font-size: max(1em, 16px);
  }
  input.labelled {
    min-width: min(100%, 9.5em);
  }
  .tally li {
    display: flex;
    gap: 0.5em;
    margin-top: 0.25em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .tally b {
    width: calc(1.7em + var(--share) * (100% - 3em));
    min-width: fit-content;
    padding-inline: 0.45em;
    border: 1px solid transparent;
    border-radius: 0.3em;
    background: var(--text);
    color: var(--background);
    text-align: end;
  }
  .tally .latest {
    background: var(--correct);
    color: var(--on-accent);
  }
  .transfer summary {
    padding-block: 0.3em;
    font-weight: 700;
    cursor: pointer;
  }
  .transfer .row {
    align-items: end;
    margin-top: 0.6em;
  }
`;
