import { css } from 'lit';

export const hangmanStyles = css`
  .menu .figure {
    color: var(--accent);
  }
  @container (min-aspect-ratio: 4 / 3) {
    .menu .figure {
      height: 45cqh;
    }
  }
  .joker-rules dt {
    color: var(--accent);
    font-size: 1em;
  }
  .joker-rules dd {
    margin-bottom: 0.7em;
    font-size: 1em;
    font-weight: 400;
  }
  .scores {
    counter-reset: place;
  }
  .scores li {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: 0.5em 0.3em;
    border-bottom: 1px solid var(--border);
  }
  .scores li::before {
    counter-increment: place;
    content: counter(place);
    flex: 0 0 1.7em;
    border-radius: 50%;
    font-weight: 800;
    line-height: 1.7;
    text-align: center;
  }
  .scores li:nth-child(-n + 3)::before {
    background: var(--present);
    color: var(--on-present);
  }
  .scores bdi {
    flex: 1;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .nickname {
    display: grid;
    gap: 0.3em;
  }
  .nickname input {
    font-size: 1.1em;
    text-align: center;
  }
`;
