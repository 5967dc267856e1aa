import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

class OnElement extends Directive {
  declare render: (use: (element: HTMLElement) => void) => unknown;

  override update({ element }: ElementPart, [use]: Parameters<this['render']>): unknown {
    use(element as HTMLElement);
    return noChange;
  }
}

/**
 * Calls a function with the element at each render. Lit's `ref` does too, with far more code.
 *
 * @example
 * ```ts
 * import { onElement } from '@recreo/web-components/authoring';
 * import { html } from 'lit';
 *
 * html`<ol ${onElement((list) => (list.scrollTop = 0))}></ol>`;
 * ```
 */
export const onElement = directive(OnElement);

/**
 * Sets custom properties on an element. A strict content security policy refuses `style`
 * attributes, which `styleMap` writes, but not this.
 *
 * @example
 * ```ts
 * import { variables } from '@recreo/web-components/authoring';
 * import { html } from 'lit';
 *
 * html`<div ${variables({ rows: 6 })}></div>`; // Sets --rows
 * ```
 */
export const variables = (values: Readonly<Record<string, string | number>>): unknown =>
  onElement(({ style }) => {
    for (const [name, value] of Object.entries(values))
      style.setProperty(`--${name}`, String(value));
  });
