const ignore = (): void => {};

/** Runs pieces of work one at a time, in the order in which they came. One that fails holds up none after it. */
export class Turns {
  #latest = Promise.resolve();

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#latest.then(work);
    this.#latest = result.then(ignore, ignore);
    return result;
  }
}
