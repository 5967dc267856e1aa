import { css, type CSSResultGroup } from 'lit';
import { plainKeyboardStyles as layout } from './keyboard-styles.js';

/** Each mark has a line of its own too, so that none is told by its colour alone. */
const marks = css`
  .key.correct {
    background: var(--correct);
    color: var(--on-accent);
    text-decoration: underline 0.12em;
  }
  .key.present {
    background: var(--present);
    color: var(--on-present);
    text-decoration: underline dotted 0.12em;
  }
  .key.absent {
    background: var(--absent);
    color: var(--on-absent);
    text-decoration: line-through;
  }
  .key:is(.correct, .present, .absent) {
    border-color: #0002;
    text-underline-offset: 0.2em;
  }
`;

/** The styles of {@link keyboard}, with those of the marks `correct`, `present` and `absent`. */
export const keyboardStyles: CSSResultGroup = [layout, marks];
