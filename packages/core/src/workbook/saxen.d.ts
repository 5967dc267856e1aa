// The part of saxen that is used here. It publishes no types.
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>) => void,
    ): void;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (nameOrText: string) => void): void;
    on(event: 'error', listener: () => void): void;
    write(xml: string): void;
    end(): void;
  }
}
