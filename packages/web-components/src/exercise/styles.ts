import { css } from 'lit';

/** The styles of an exercise's last screen. */
export const exerciseStyles = css`
  .screen.exercise {
    gap: 0.6em;
    font-size: var(--board-type);
    animation: appear 0.2s;
  }
  .exercise > header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    padding-top: 0.3em;
  }
  .dial {
    display: grid;
    flex: none;
    place-content: center;
    width: 6.2em;
    height: 6.2em;
    border: 0.5em solid transparent;
    border-radius: 50%;
    background:
      linear-gradient(var(--surface) 0 0) padding-box,
      conic-gradient(var(--correct) calc(var(--share) * 1turn), var(--border) 0) border-box;
    line-height: 1;
    text-align: center;
  }
  .dial b {
    font-size: 2.1em;
    font-weight: 800;
  }
  .dial small {
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 600;
  }
  .exercise > .page {
    gap: 0.5em;
    min-height: 4em;
    padding: 0;
    border-radius: var(--radius);
  }
  .exercise .words {
    width: 100%;
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .offers > * {
    flex: auto;
  }
  .offers > .button:not(.primary) {
    min-height: 3em;
    padding-inline: 0.5em;
    font-size: 0.88em;
  }
  .offers > .primary {
    flex-basis: 100%;
  }
  @container (min-aspect-ratio: 4 / 3) {
    .screen.exercise {
      display: grid;
      grid-template: 'mark words' 1fr 'offers words' auto / minmax(0, 20em) minmax(0, 30em);
      justify-content: center;
      column-gap: 3cqw;
    }
    .exercise > .page {
      grid-area: words;
      justify-content: safe center;
    }
  }
`;
