/** Gives words or meanings to Recreo's elements in this page: those that are there, and those to come. */
export function offer(kind: 'words' | 'meanings', lang: string, value: object): void {
  Reflect.set(globalThis, Symbol.for(`recreo.${kind}.${lang}`), value);
  (globalThis as { dispatchEvent?(event: unknown): void }).dispatchEvent?.(
    new Event(`recreo-${kind}`),
  );
}

declare const Event: new (type: string) => unknown;
