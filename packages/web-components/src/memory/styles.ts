import { css } from 'lit';

export const memoryStyles = css`
  .emblem {
    display: grid;
    grid-template: repeat(3, 2.6em) / repeat(3, 2.6em);
    gap: 0.3em;
    rotate: -6deg;
  }
  .field .button {
    position: absolute;
    box-shadow: 0 0.4em 1.5em #0004;
    font-size: 1.2em;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7em;
  }
  .choices > * {
    flex: auto;
  }
  .practice {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-size: 0.85em;
  }
  .practice input {
    flex: none;
    width: max(24px, 1.5em);
    height: max(24px, 1.5em);
    accent-color: var(--accent);
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.3em;
    margin-top: 0.2em;
  }
  .levels button {
    position: relative;
    display: grid;
    place-content: center;
    height: clamp(3em, 9.5cqh, 4em);
    padding: 0;
    font-size: min(1em, 6cqw);
    line-height: 1.1;
  }
  .levels small {
    display: block;
    font-size: clamp(0.6em, 2.7cqw, 0.75em);
    font-weight: 600;
  }
  .levels .cleared {
    border-color: #0002;
    background: var(--correct);
    color: var(--on-accent);
  }
  .progress {
    width: min(100%, 19em);
  }
  .page .progress {
    align-self: center;
  }
  .progress ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.25em;
    height: 5.5em;
    margin-top: 0.3em;
    border-bottom: 2px solid var(--muted);
  }
  .progress li {
    flex: 0 1 2.2em;
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 700;
  }
  .progress li::after {
    content: '';
    display: block;
    border-top: calc(2px + var(--share) * 5.5em) solid var(--muted);
    border-radius: 0.3em 0.3em 0 0;
  }
  .progress li:last-child::after {
    border-color: var(--accent);
  }
  .finger {
    position: absolute;
    inset: 32% auto auto 32%;
    z-index: 3;
    color: var(--text);
    font-size: 1.1em;
    animation: appear 0.3s;
  }
  .finger .icon {
    fill: var(--surface);
    stroke-width: 1.5;
  }
`;
