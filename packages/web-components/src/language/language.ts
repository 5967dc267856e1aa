import type { ReactiveController, ReactiveControllerHost } from 'lit';

const BUILT_IN = ['es', 'ca', 'en'];

/** Each message in Spanish, Catalan and English. */
export type Catalogue<Key extends string> = Readonly<
  Record<Key, readonly [es: string, ca: string, en: string]>
>;

/**
 * A host's own messages, by language tag and key. `{name}` in a message stands for a value, and
 * `one|other` chooses by whether the value `n` is 1. What a language lacks is shown in Spanish.
 */
export type Messages<Key extends string = string> = Readonly<
  Record<string, Readonly<Partial<Record<Key, string>>> | undefined>
>;

export type Translate<Key extends string> = (
  key: Key,
  values?: Readonly<Record<string, string | number | Date>>,
) => string;

type Host<Key extends string> = ReactiveControllerHost &
  HTMLElement & { messages: Messages<Key> | undefined };

/** An element and the hosts of the shadow trees that it is in, innermost first. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...hostsOf(root.host)] : [element];
}

/** Translates into the language of the nearest `lang`, and follows changes to it. */
export class Language<Key extends string> implements ReactiveController {
  /** The language in use: the page's, or else Spanish. */
  code = 'es';
  private wanted = '';
  private observer: MutationObserver | undefined;

  constructor(
    private readonly host: Host<Key>,
    private readonly catalogue: Catalogue<Key>,
  ) {
    host.addController(this);
  }

  readonly translate: Translate<Key> = (key, values = {}) => {
    const own = [this.wanted, this.code].map((code) => this.ownMessages(code)?.[key]);
    const builtIn = this.catalogue[key][Math.max(0, BUILT_IN.indexOf(this.code))];
    const message = [...own, builtIn].find((text) => typeof text === 'string') ?? '';
    const [one = '', other = one] = 'n' in values ? message.split('|') : [message];
    return (values.n === 1 ? one : other).replace(/\{(\w+)\}/g, (field, name: string) => {
      const value = values[name] ?? field;
      if (value instanceof Date)
        return value.toLocaleDateString(this.locale, { dateStyle: 'long', timeZone: 'UTC' });
      // Asking the locale is slow, and a grid's labels hold 128 numbers that need no separator.
      const isPlain = typeof value !== 'number' || (value < 1000 && value % 1 === 0);
      return isPlain ? String(value) : value.toLocaleString(this.locale);
    });
  };

  hostConnected(): void {
    const read = (): void => {
      const nearest = hostsOf(this.host)
        .map((element) => element.closest('[lang]'))
        .find(Boolean);
      const wanted = nearest?.getAttribute('lang')?.toLowerCase() ?? '';
      if (wanted !== this.wanted) this.host.requestUpdate();
      this.wanted = wanted;
      this.hostUpdate();
    };
    this.observer = new MutationObserver(read);
    for (const element of hostsOf(this.host)) {
      this.observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    read();
  }

  hostUpdate(): void {
    const [base = ''] = this.wanted.split(/[-_]/);
    const isKnown =
      BUILT_IN.includes(base) || (this.ownMessages(this.wanted) ?? this.ownMessages(base));
    this.code = isKnown && /^[a-z]{2,3}$/.test(base) ? base : 'es';
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
  }

  /** Mexico writes 1.5 where Spain writes 1,5. A malformed tag would make formatting throw. */
  private get locale(): string {
    return new RegExp(`^${this.code}-[a-z]{2}$`).test(this.wanted) ? this.wanted : this.code;
  }

  private ownMessages(code: string): Messages<Key>[string] {
    return Object.entries(this.host.messages ?? {}).find(
      ([tag]) => tag.toLowerCase() === code,
    )?.[1];
  }
}
