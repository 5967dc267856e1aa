import {
  createTranslator,
  type Catalogue,
  type Messages,
  type Translate,
  type Translator,
} from '@recreo/core/text';
import type { ReactiveController, ReactiveControllerHost } from 'lit';

export type { Catalogue, Messages, Translate };

/** An element whose page may replace its messages. */
export type LanguageHost<Key extends string> = ReactiveControllerHost &
  HTMLElement & { messages: Messages<Key> | undefined };

/** An element and the hosts of the shadow trees that it is in, innermost first. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...hostsOf(root.host)] : [element];
}

/** Translates into the language of the nearest `lang`, and follows changes to it. */
export class Language<Key extends string> implements ReactiveController {
  private wanted = '';
  private observer: MutationObserver | undefined;
  private made: { wanted: string; messages: unknown; translator: Translator<Key> } | undefined;

  constructor(
    private readonly host: LanguageHost<Key>,
    private readonly catalogue: Catalogue<Key>,
  ) {
    host.addController(this);
  }

  /** The language in use: the page's, or else Spanish. */
  get code(): string {
    return this.translator.lang;
  }

  readonly translate: Translate<Key> = (key, values) => this.translator.translate(key, values);

  hostConnected(): void {
    const read = (): void => {
      const nearest = hostsOf(this.host)
        .map((element) => element.closest('[lang]'))
        .find(Boolean);
      const wanted = nearest?.getAttribute('lang') ?? '';
      if (wanted !== this.wanted) this.host.requestUpdate();
      this.wanted = wanted;
    };
    this.observer = new MutationObserver(read);
    for (const element of hostsOf(this.host)) {
      this.observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    read();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
  }

  private get translator(): Translator<Key> {
    const { wanted } = this;
    const { messages } = this.host;
    if (this.made?.wanted !== wanted || this.made.messages !== messages) {
      const translator = createTranslator(this.catalogue, { lang: wanted, messages });
      this.made = { wanted, messages, translator };
    }
    return this.made.translator;
  }
}
