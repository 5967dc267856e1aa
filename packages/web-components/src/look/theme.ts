import { css } from 'lit';

const dark = css`
  color-scheme: dark;
  --background: var(--recreo-background, #18212c);
  --surface: var(--recreo-surface, #2b394a);
  --text: var(--recreo-text, #f3efe6);
  --muted: var(--recreo-muted, #a9b5c4);
  --border: var(--recreo-border, #44556a);
  --accent: var(--recreo-accent, #93b1ff);
  --correct: var(--recreo-correct, #4cc38a);
  --absent: var(--recreo-absent, #0e141c);
  --wrong: var(--recreo-wrong, #ff9186);
  --on-accent: var(--recreo-on-accent, #101820);
  --on-absent: var(--recreo-on-absent, #97a4b5);
`;

/** The colours: ink on a school notebook, and chalk on a slate in the dark. */
export const themeStyles = css`
  .frame {
    /* Without "only", a browser's forced dark mode would repaint some of these. */
    color-scheme: only light;
    --background: var(--recreo-background, #fbf7ee);
    --surface: var(--recreo-surface, #fff);
    --text: var(--recreo-text, #1f2c3d);
    --muted: var(--recreo-muted, #5c6776);
    --border: var(--recreo-border, #d9d0bd);
    --accent: var(--recreo-accent, #2d55c8);
    --correct: var(--recreo-correct, #1b7a4b);
    --present: var(--recreo-present, #f5bd3d);
    --absent: var(--recreo-absent, #687180);
    --wrong: var(--recreo-wrong, #c0362c);
    --on-accent: var(--recreo-on-accent, #fff);
    --on-present: var(--recreo-on-present, #1f2c3d);
    --on-absent: var(--recreo-on-absent, #fff);
    --radius: var(--recreo-radius, 0.75em);
  }
  .frame.dark {
    ${dark}
  }
  @media (prefers-color-scheme: dark) {
    .frame:not(.light) {
      ${dark}
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
