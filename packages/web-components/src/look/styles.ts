import { css } from 'lit';
import { controlStyles } from './control-styles.js';
import { frameStyles } from './frame-styles.js';
import { stateStyles } from './state-styles.js';
import { themeStyles } from './theme.js';

const layout = css`
  * {
    box-sizing: border-box;
    margin: 0;
  }
  ol,
  ul {
    padding: 0;
    list-style: none;
  }
  h2 {
    font-size: min(1.6em, 9cqw);
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .menu h2 {
    font-size: min(2em, 11cqw);
  }
  h3,
  legend,
  dt {
    padding: 0;
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 600;
  }
  .screen {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    height: 100%;
    padding: clamp(0.4em, 2.6cqw, 1em);
    overflow: auto;
  }
  .centred {
    align-items: center;
    justify-content: safe center;
    gap: clamp(0.6em, 2.4cqh, 1.2em);
    text-align: center;
    animation: appear 0.2s;
  }
  .paper {
    --line: color-mix(in srgb, var(--border) 38%, transparent) 1px, transparent 0;
    background:
      linear-gradient(var(--line)) center / 1.5em 1.5em,
      linear-gradient(90deg, var(--line)) center / 1.5em 1.5em;
  }
  .bar {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.25em;
    text-align: center;
  }
  .bar h2 {
    font-size: min(1.15em, 7.5cqw);
  }
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.9em;
    padding: 0.4em;
    overflow: auto;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }
  .stack {
    display: grid;
    gap: 0.6em;
    width: min(100%, 17em);
  }
  .card {
    max-width: 100%;
    padding: 0.7em 1em;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  .muted {
    color: var(--muted);
    font-size: 0.9em;
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em clamp(0.7em, 4cqw, 2em);
    text-align: center;
  }
  dd {
    font-size: 1.5em;
    font-weight: 800;
    line-height: 1.15;
    font-variant-numeric: tabular-nums;
  }
  @container (min-aspect-ratio: 4 / 3) {
    .screen.centred {
      font-size: min(var(--type), max(0.85em, 100cqh / 22));
    }
    /* Lines stay short enough to read. */
    .page {
      padding-inline: max(0.4em, 50cqw - 18em);
    }
    /* The buttons go beside the rest. The first and last rows take up what is left, to centre it. */
    .centred:has(> .stack) {
      display: grid;
      grid-template: 1fr repeat(8, auto) 1fr / minmax(0, 22em) minmax(0, 17em);
      justify-items: center;
      gap: 0 5cqw;
    }
    .centred:has(> .stack)::before {
      content: '';
    }
    .centred:has(> .stack) > * {
      grid-column: 1;
      margin-block: 0.3em;
    }
    .screen.centred > .stack {
      grid-area: 1 / 2 / -1;
    }
  }
  @keyframes appear {
    from {
      translate: 0 0.4em;
    }
  }
`;

/** What every element starts from. */
export const baseStyles = [frameStyles, themeStyles, layout, controlStyles, stateStyles];
