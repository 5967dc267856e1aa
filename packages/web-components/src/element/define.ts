/**
 * Defines a tag unless it is defined already, so that a script can be loaded twice.
 *
 * @example
 * ```ts
 * import { define } from '@recreo/web-components/authoring';
 *
 * define('my-game', class extends HTMLElement {});
 * ```
 */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
