import { css } from 'lit';

/** The question before the game, the bar under it, and its dialogs. Paper gets only the result. */
export const resultStyles = css`
  .bar {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0.4em 1em;
    text-align: center;
  }
  .bar:has(span) {
    padding: 0.5em 0.75em;
    border-top: 1px solid var(--border);
    background: var(--surface);
  }
  .bar p {
    margin: 0;
    font-size: 0.9em;
    font-weight: 600;
    text-wrap: balance;
  }
  .bar.warning {
    border-top: 3px solid var(--wrong);
    background: color-mix(in srgb, var(--wrong) 8%, var(--surface));
  }
  button,
  input {
    box-sizing: border-box;
    min-height: 2.75em;
    padding: 0.4em 1em;
    border: 1px solid var(--muted);
    border-radius: 0.75em;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  button {
    font-weight: 700;
    cursor: pointer;
  }
  button.primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .who {
    display: grid;
    align-content: safe center;
    gap: 0.7em;
    box-sizing: border-box;
    max-width: 26em;
    height: 100%;
    margin: auto;
    padding: 1em;
    overflow-y: auto;
    text-align: center;
  }
  .page .who :is(h2, p) {
    margin: 0;
    outline: none;
  }
  .who small {
    display: block;
    font-weight: 400;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    box-sizing: border-box;
    width: 32em;
    max-width: calc(100% - 1em);
    max-height: calc(100% - 1em);
    padding: 1em;
    border: 1px solid var(--border);
    border-radius: 1.1em;
    background: var(--background);
    color: inherit;
  }
  dialog::backdrop {
    background: #101820b3;
  }
  dialog :is(h2, p, dl, dd) {
    margin: 0;
  }
  label {
    display: grid;
    gap: 0.2em;
    font-weight: 700;
  }
  input {
    width: 100%;
    font-weight: 400;
  }
  article {
    min-height: 6em;
    padding: 0.8em 1em;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: 0.75em;
    background: var(--surface);
  }
  dialog h2 {
    margin-bottom: 0.5em;
    font-size: 1.15em;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    gap: 0.35em 1em;
  }
  dt {
    color: var(--muted);
    overflow-wrap: normal;
  }
  dd {
    font-weight: 600;
  }
  .caveat,
  .news {
    font-size: 0.9em;
  }
  .caveat {
    padding-left: 0.7em;
    border-left: 0.25em solid var(--muted);
  }
  .news {
    min-height: 1.35em;
    color: var(--accent);
    font-weight: 700;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5em;
  }
  @container (min-width: 36em) {
    .actions {
      grid-template-columns: repeat(4, auto);
    }
  }
  @media print {
    .page:has(dialog[open]) {
      position: static;
      container-type: normal;
      color-scheme: only light;
      --background: #fff;
      --surface: #fff;
      --text: #000;
      --muted: #333;
    }
    .page:has(dialog[open]) > :not(dialog),
    dialog > :not(article, .caveat),
    dialog::backdrop {
      display: none;
    }
    .page > dialog[open] {
      position: absolute;
      inset: 0 0 auto;
      display: block;
      width: auto;
      max-height: none;
      overflow: visible;
      border: 0;
      font-size: 12pt;
    }
    article {
      margin-bottom: 1em;
    }
  }
`;
