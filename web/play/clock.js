// The time that the engine is given, and the waits between steps. Both stop for a pause.

/** A slow frame counts for no more than this, so that the bots gain nothing from it. */
const LONGEST_FRAME = 100;
/** How much faster the bots move when they catch up with an unhurried player. */
const CATCHING_UP = 3;

export class Clock {
  /** Milliseconds since "Go". */
  now = 0;
  paused = false;
  drafting = false;
  /** The draft's time stops at `#allowed`, until the player has moved. */
  unhurried = false;
  #allowed = 0;
  /** @type {{left: number, wake: () => void} | undefined} */
  #sleeper;
  #frame = 0;

  /** @param {() => void} tick Called for each frame of a draft. */
  constructor(tick) {
    let last = performance.now();
    const run = (/** @type {number} */ time) => {
      this.#frame = requestAnimationFrame(run);
      const passed = Math.max(0, Math.min(time - last, LONGEST_FRAME));
      last = time;
      if (this.paused) return;
      this.#countDown(passed);
      if (!this.drafting) return;
      this.now = this.unhurried ? Math.min(this.now + passed * CATCHING_UP, this.#allowed) : this.now + passed;
      this.#allowed = Math.max(this.#allowed, this.now);
      tick();
    };
    this.#frame = requestAnimationFrame(run);
  }

  startDraft() {
    this.now = 0;
    this.#allowed = 0;
    this.drafting = true;
  }

  /** @param {number} milliseconds What an unhurried player's move gives the bots. */
  allow(milliseconds) {
    if (this.unhurried) this.#allowed += milliseconds;
  }

  /** Gives the bots at once all the time that they are owed, so that a quick player gains nothing. */
  catchUp() {
    this.now = this.#allowed;
  }

  /** @param {number} milliseconds May be infinite, to wait for `wake`. */
  sleep(milliseconds) {
    return new Promise((resolve) => {
      this.#sleeper = { left: milliseconds, wake: () => resolve(undefined) };
    });
  }

  wake() {
    this.#sleeper?.wake();
    this.#sleeper = undefined;
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  /** @param {number} passed */
  #countDown(passed) {
    if (!this.#sleeper) return;
    this.#sleeper.left -= passed;
    if (this.#sleeper.left <= 0) this.wake();
  }
}
