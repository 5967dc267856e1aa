/** Runs jobs one at a time, in the order in which they come. A failure stops only its own job. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();
  private left = 0;

  get isBusy(): boolean {
    return this.left > 0;
  }

  take<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.last.then(work);
    const leave = (): number => this.left--;
    this.left++;
    this.last = done.then(leave, leave);
    return done;
  }
}
