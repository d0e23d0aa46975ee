/** Lets work run side by side, or with nothing else under way, so that what then goes wrong is its own doing. */
export class Quarantine {
  readonly #underWay = new Set<Promise<unknown>>();
  #lastAlone: Promise<unknown> = Promise.resolve();

  async together<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastAlone.then(work);
    this.#underWay.add(result);
    try {
      return await result;
    } finally {
      this.#underWay.delete(result);
    }
  }

  alone<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = Promise.allSettled([this.#lastAlone, ...this.#underWay]).then(work);
    this.#lastAlone = Promise.allSettled([result]);
    return result;
  }
}
