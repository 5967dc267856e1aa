import { css } from 'lit';

export const styles = css`
  .duo {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 13em));
    place-content: center;
    gap: 1em;
  }
  .duo p {
    min-height: 1.5em;
    text-align: center;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.15em;
    text-transform: uppercase;
  }
  .grid b {
    display: grid;
    place-items: center;
    height: clamp(1.5em, 5.5cqh, 2.4em);
    border: 2px solid var(--border);
    border-radius: calc(var(--radius) * 0.4);
  }
  .grid .correct {
    background: var(--correct);
    color: var(--on-accent);
    text-decoration: underline;
  }
  .grid .present {
    background: var(--present);
    color: var(--on-present);
    text-decoration: underline dotted;
  }
  .grid .absent {
    background: var(--absent);
    color: var(--on-absent);
  }
`;
