import { css } from 'lit';

/** Buttons, fields and choices. */
export const controlStyles = css`
  button,
  input,
  textarea {
    border: max(1px, 0.06em) solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  button {
    border-bottom-width: max(3px, 0.15em);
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
    max-width: 100%;
    padding: 0 min(1em, 5.3cqw);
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
    font-size: min(0.875em, max(4.2cqw, 0.7em));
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
