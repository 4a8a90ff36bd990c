export const LONGEST_DELAY = 120;

const localTime = () => performance.now() / 1000;

/** Passes views on some seconds after they arrive. Until the first is due, it passes nothing. */
export class Delay {
  /** @type {{view: View, arrived: number}[]} Oldest first. */
  #heard = [];
  /** @type {View | null} */
  #shown = null;
  #seconds = 0;
  #timer = 0;
  #onView;
  #onWait;

  /** @param {(view: View) => void} onView @param {(secondsLeft: number) => void} onWait */
  constructor(onView, onWait) {
    this.#onView = onView;
    this.#onWait = onWait;
  }

  /** @param {number} seconds */
  set(seconds) {
    this.#seconds = seconds;
    this.#shown = null;
    this.#release();
  }

  /** @param {View} view */
  hear(view) {
    const arrived = localTime();
    this.#heard.push({ view, arrived });
    // Enough is kept to go back when the delay is made longer.
    while (this.#heard[1]?.arrived < arrived - LONGEST_DELAY) this.#heard.shift();
    this.#release();
  }

  #release() {
    const local = localTime();
    const cutOff = local - this.#seconds;
    const due = this.#heard.filter(({ arrived }) => arrived <= cutOff).pop();
    const next = this.#heard.find(({ arrived }) => arrived > cutOff);
    clearTimeout(this.#timer);
    if (next) {
      const wait = next.arrived - cutOff;
      this.#timer = setTimeout(() => this.#release(), Math.ceil((wait % 1) * 1000));
      if (!due) this.#onWait(Math.ceil(wait));
    }
    if (due && due.view !== this.#shown) {
      this.#shown = due.view;
      this.#onView({
        ...postponed(due.view, this.#seconds),
        now: due.view.now + local - due.arrived,
      });
    }
  }
}

/**
 * Moves every cue later, and leaves the clock alone: the stage's clock resists going back.
 * @param {View} view @param {number} seconds @returns {View}
 */
function postponed(view, seconds) {
  return JSON.parse(JSON.stringify(view), (key, value) =>
    key.endsWith("_at") && typeof value === "number" ? value + seconds : value,
  );
}
