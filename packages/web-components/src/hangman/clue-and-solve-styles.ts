import { css } from 'lit';

/** A clue takes its room from the drawing, and never from the word or the keyboard. */
const clue = css`
  .round:has(> .clue) > :not(.clue, .scene) {
    flex-shrink: 0;
  }
  .round:has(> .long) .scene {
    min-height: 3.6em;
  }
  .round:has(> .long) > .word {
    --largest: 1.6em;
    --phrase: max(var(--line-width) * 0.8 / var(--slots), 0.85em);
  }
  @container (max-aspect-ratio: 4 / 3) {
    .round:has(> .long) .theme .muted {
      display: inline;
      margin-inline-end: 0.4em;
    }
  }
  /* On a small phone the drawing goes beside its caption, and leaves a notice no room over it. */
  @container (max-aspect-ratio: 4 / 3) and (max-height: 570px) {
    .round:has(> .long) {
      gap: 0.25em;
    }
    .round:has(> .long) .scene {
      display: grid;
      grid-template: 1fr 1fr / auto auto;
      column-gap: 0.5em;
      min-height: 2.3em;
    }
    .round:has(> .long) > .word {
      margin-bottom: 0.2em;
    }
    .round:has(> .long) .figure {
      grid-row: span 2;
      width: 4.5em;
      height: 100%;
      anchor-name: none;
    }
    .round:has(> .long) .scene > .muted {
      align-self: end;
    }
    .round:has(> .long) .tried {
      align-self: start;
    }
    .round:has(> .long) > .theme {
      anchor-name: --spare;
    }
    .round > .long {
      font-size: 0.76em;
    }
  }
  @container (min-aspect-ratio: 4 / 3) {
    .round:has(> .clue) {
      grid-template:
        'theme bar' min-content
        'scene clue' minmax(0, auto)
        'scene word' minmax(min-content, 1fr)
        'scene keys' min-content
        'letter keys' auto / minmax(0, 1fr) 64cqw;
    }
    .round:has(> .long) {
      padding-block: min(1em, 2.6cqh);
    }
    .round:has(> .short) {
      grid-template-rows: min-content 1fr 1fr min-content auto;
    }
    .round:has(> .long) .key {
      height: clamp(1.8em, 11.3cqh, 2.6em);
    }
    .round > .clue {
      grid-area: clue;
      justify-self: center;
      max-height: 100%;
    }
    .round > .long {
      grid-column: 1 / -1;
      font-size: clamp(0.75em, 1.7cqw, 0.92em);
    }
    .round:has(> .long) > .scene {
      grid-row-start: word;
    }
    .ended > .clue {
      max-width: min(100%, 50em);
    }
    .ended:has(> .long) > .figure {
      display: none;
    }
  }
`;

const solve = css`
  .entry.solvable {
    flex-wrap: nowrap;
    gap: min(0.5em, 1.5cqw);
  }
  .solvable > .button {
    min-height: 2.5em;
    padding-inline: min(1em, 3.4cqw);
  }
  .solvable > :not(.whole) {
    flex: none;
  }
  .letter.whole {
    flex: 0 1 10em;
    height: 2.5em;
    font-size: 1em;
    text-overflow: ellipsis;
  }
  .slot.typed,
  .slot.next {
    border-bottom-color: var(--accent);
  }
  .slot.typed {
    color: var(--accent);
  }
  .slot.next {
    border-radius: 0.15em 0.15em 0 0;
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }
  .slot.typed.pending {
    border: 0;
    border-bottom: 0.11em dashed var(--accent);
  }
  .tried {
    flex: none;
    max-width: 100%;
    overflow: hidden;
    color: var(--wrong);
    font-size: 0.8em;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tried s {
    margin-inline: 0.25em;
  }
  @container (min-aspect-ratio: 4 / 3) {
    .entry.solvable {
      gap: 0.3em;
      font-size: 0.9em;
    }
    .solvable > .button {
      padding-inline: 0.55em;
    }
  }
  @container (min-aspect-ratio: 4 / 3) and (max-width: 50em) {
    .entry.solvable {
      flex-wrap: wrap;
      max-width: 11.5em;
      justify-self: center;
    }
    .letter.whole {
      flex-basis: 100%;
    }
  }
`;

export const clueAndSolveStyles = [clue, solve];
