import type { TemplateResult } from 'lit';
import type { Ui } from '../element/board.js';
import { iconButton } from '../look/controls.js';

const QUESTION =
  'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17h0';

/**
 * The question mark that opens the help.
 *
 * @param ui - The element's.
 * @param open - Shows the help.
 * @example
 * ```ts
 * import { type Ui } from '@recreo/web-components/authoring';
 * import { helpButton } from '@recreo/web-components/authoring/puzzles';
 *
 * const mark = (ui: Ui<'help'>, open: () => void) => helpButton(ui, open);
 * ```
 */
export const helpButton = ({ t }: Ui<'help'>, open: () => void): TemplateResult =>
  iconButton(t('help'), QUESTION, open, 'help-button');
