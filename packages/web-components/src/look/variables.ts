import { ref } from 'lit/directives/ref.js';

/**
 * Sets custom properties on an element. A strict content security policy refuses `style`
 * attributes, which `styleMap` writes, but not this.
 */
export const variables = (values: Readonly<Record<string, string | number>>): unknown =>
  ref((element) => {
    for (const [name, value] of Object.entries(values)) {
      (element as HTMLElement | undefined)?.style.setProperty(`--${name}`, String(value));
    }
  });
