import { css } from 'lit';

export const wordleStyles = css`
  .legend li {
    display: flex;
    align-items: center;
    gap: 0.7em;
    margin-block: 0.35em;
  }
  .skill-and-luck {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr));
    gap: 0.4em;
    margin: 0.6em 0;
    font-size: 0.9em;
  }
  .skill-and-luck p {
    padding: 0.5em 0.7em;
    border-left-width: 0.4em;
    border-radius: calc(var(--radius) * 0.6);
  }
  .skill-and-luck .gain {
    border-left-color: var(--correct);
  }
  .skill-and-luck .cost {
    border-left-color: var(--wrong);
  }
  table {
    border-collapse: collapse;
    font-size: min(1em, 5.4cqw);
    --tile: 1.8em;
  }
  td .muted {
    font-size: 0.8em;
  }
  th,
  td {
    padding: 0.3em 0.2em;
    border-bottom: 1px solid var(--border);
    text-align: start;
    vertical-align: top;
  }
  td .tiles {
    gap: 2px;
    max-width: 55cqw;
  }
`;
