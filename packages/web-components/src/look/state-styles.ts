import { css } from 'lit';

/** A screen that has only just opened, a move that waits for its answer, and a corner's button. */
export const stateStyles = css`
  [data-guarded] > :first-child {
    pointer-events: none;
  }
  .pending.pending {
    border: 2px dashed var(--accent);
  }
  /* It shows only for an answer that is slow. */
  .sending {
    position: absolute;
    inset: 0 0 auto;
    border-top: 3px solid var(--accent);
    transform-origin: left;
    animation: sending 4s 0.2s cubic-bezier(0.1, 0.8, 0.2, 1) both;
  }
  @keyframes sending {
    from {
      scale: 0 1;
    }
  }
  .screen.screen.screen > .aside {
    position: absolute;
    grid-area: auto;
    inset: 0.4em auto auto 0.4em;
    width: auto;
    margin: 0;
    font-size: min(1em, 5cqw);
  }
  @container (max-aspect-ratio: 4 / 3) {
    .screen:has(> .aside) {
      padding-top: min(2.9em, 14.5cqw);
    }
  }
  .screen.screen.ended > .aside {
    inset: 0.4em 0.4em auto auto;
  }
`;
