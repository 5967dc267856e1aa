import { LitElement } from 'lit';

/** A part of a page that the reader uses. It has no shadow root, so the site's styles reach it. */
export class Widget extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
