import { css } from 'lit';

/** A clue, as a note stuck on the page, and the lists of words that end a run. */
export const clueStyles = css`
  .clue {
    flex: 0 1 auto;
    align-self: center;
    width: fit-content;
    max-width: 100%;
    min-height: 1.9em;
    padding: 0.35em 0.7em;
    overflow: auto;
    overflow-wrap: anywhere;
    border: 1px solid color-mix(in srgb, var(--present) 60%, var(--background));
    border-radius: calc(var(--radius) * 0.7);
    background: color-mix(in srgb, var(--present) 18%, var(--background));
    font-size: 0.92em;
    line-height: 1.25;
    text-align: center;
  }
  .clue.short {
    flex: none;
    font-size: 1.05em;
    font-weight: 600;
  }
  .clue.long {
    padding-inline: 0.55em;
    font-size: clamp(0.75em, 2.25cqh, 0.92em);
    line-height: 1.2;
    text-align: start;
  }
  .centred > .clue {
    max-width: min(100%, 30em);
  }
  .words {
    width: min(100%, 22em);
    border-inline-start: 0.35em solid var(--correct);
    text-align: start;
  }
  .words.lost {
    border-inline-start-color: var(--wrong);
  }
  .words li {
    padding-block: 0.3em;
    line-height: 1.25;
  }
  .words li + li {
    border-top: 1px solid var(--border);
  }
  .words bdi {
    margin-inline-start: 0.3em;
    color: var(--muted);
    font-size: 0.9em;
  }
`;
