const RETRY_MS = [400, 1000, 2000, 3000];

/**
 * Sends parcels one at a time, in order, and tries again until each has been answered.
 * @template Parcel
 */
export class Outbox {
  #next;
  #deliver;
  #busy = false;

  /**
   * @param {() => Parcel | undefined} next The oldest that is still to be sent.
   * @param {(parcel: Parcel) => Promise<boolean>} deliver True once it has been answered.
   */
  constructor(next, deliver) {
    this.#next = next;
    this.#deliver = deliver;
  }

  async flush() {
    if (this.#busy) return;
    this.#busy = true;
    for (let parcel = this.#next(), failures = 0; parcel; parcel = this.#next()) {
      const pause = RETRY_MS[Math.min(failures, RETRY_MS.length - 1)];
      failures = (await this.#deliver(parcel)) ? 0 : failures + 1;
      if (failures) await new Promise((done) => setTimeout(done, pause));
    }
    this.#busy = false;
  }
}
