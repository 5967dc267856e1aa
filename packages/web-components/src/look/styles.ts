import { css } from 'lit';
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
    font-size: 1.6em;
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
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
    font-size: 1.15em;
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
  .notice {
    position: absolute;
    inset: 0.5em 0.5em auto;
    width: fit-content;
    margin: auto;
    padding: 0.6em 1em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--background);
    font-weight: 600;
    text-align: center;
    pointer-events: none;
    animation: appear 0.15s;
  }
  .figures {
    display: flex;
    justify-content: center;
    gap: clamp(0.8em, 5cqw, 2em);
    text-align: center;
  }
  dd {
    font-size: 1.5em;
    font-weight: 800;
    line-height: 1.15;
    font-variant-numeric: tabular-nums;
  }
  @keyframes appear {
    from {
      translate: 0 0.4em;
    }
  }
`;

const controls = css`
  button,
  input,
  textarea {
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  button {
    border-bottom-width: 3px;
    font-weight: 700;
    cursor: pointer;
  }
  button:active {
    translate: 0 1px;
  }
  input,
  textarea {
    min-width: 0;
    padding: 0.5em 0.7em;
    border-color: var(--muted);
    resize: none;
  }
  :focus-visible,
  .choice :focus-visible + span {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  [tabindex='-1']:not(button) {
    outline: 0;
  }
  .button {
    min-height: 2.75em;
    padding: 0 1em;
  }
  .primary {
    border-color: color-mix(in srgb, var(--accent) 70%, #000);
    background: var(--accent);
    color: var(--on-accent);
  }
  .icon-button {
    width: 2.3em;
    height: 2.5em;
    padding: 0;
    border: 0;
    background: none;
  }
  @media (hover: hover) {
    .button:hover,
    .icon-button:hover,
    .key:hover {
      box-shadow: inset 0 0 0 2em #8882;
    }
  }
  .icon {
    width: 1.4em;
    vertical-align: middle;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .choice {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  .choice div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    margin-top: 0.2em;
  }
  .choice label {
    position: relative;
    display: grid;
    flex: auto;
  }
  .choice input {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .choice span {
    padding: 0.45em 0.2em;
    border: 2px solid var(--border);
    border-radius: calc(var(--radius) * 0.8);
    background: var(--surface);
    font-size: min(0.875em, 4.2cqw);
    font-weight: 600;
    text-align: center;
  }
  .choice :checked + span {
    border-color: var(--text);
    background: var(--text);
    color: var(--background);
  }
  @media (forced-colors: active) {
    .choice :checked + span {
      border: 4px double Highlight;
    }
  }
`;

/** What every element starts from. */
export const baseStyles = [themeStyles, layout, controls];
