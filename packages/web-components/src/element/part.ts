import { RecreoError } from '@recreo/core';

/** Code that a page loads only when it is first needed. */
export class Part<Module> {
  private loading: Promise<void> | undefined;
  private failure: RecreoError | undefined;

  /**
   * @param importIt - Makes the dynamic import.
   * @param module - Given by a script that holds the part already.
   */
  constructor(
    private readonly importIt: () => Promise<Module>,
    private module?: Module,
  ) {}

  /**
   * The module, or `undefined` while it is loading.
   *
   * @param onWait - Gets a promise that resolves when loading ends or fails. Call this again then.
   * @throws A `RecreoError` with the code `part-unreachable`, once, if it could not be loaded.
   */
  get(onWait: (loading: Promise<void>) => void): Module | undefined {
    const { failure } = this;
    // Every element that was waiting gets the failure. A later call loads again.
    if (failure) setTimeout(() => (this.failure = undefined));
    if (failure) throw failure;
    if (!this.module) onWait(this.load());
    return this.module;
  }

  private load(): Promise<void> {
    return (this.loading ??= this.importIt().then(
      (module) => void (this.module = module),
      (cause: unknown) => {
        this.loading = undefined;
        const message = `A part of the script could not be loaded: ${String(cause)}`;
        this.failure = new RecreoError('part-unreachable', message, { cause });
      },
    ));
  }
}
