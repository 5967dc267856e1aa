import { css } from 'lit';

/** The styles of a keyboard whose keys have no marks. */
export const plainKeyboardStyles = css`
  .keyboard {
    display: grid;
    gap: 0.35em;
    user-select: none;
    -webkit-user-select: none;
  }
  .keyboard div {
    display: flex;
    justify-content: center;
    gap: min(0.7cqw, 0.3em);
  }
  .key {
    position: relative;
    flex: 0 1 9.3%;
    min-width: 24px;
    height: clamp(2.5em, 7.8cqh, 3.3em);
    padding: 0;
    border-radius: calc(var(--radius) * 0.6);
  }
  .command {
    flex-basis: 14.5%;
  }
  @container (min-aspect-ratio: 4 / 3) {
    .key {
      height: clamp(1.8em, 12.5cqh, 2.6em);
      font-size: clamp(1em, 3cqw, 1.3em);
    }
  }
`;
