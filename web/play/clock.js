// The time that the engine is given, and the waits between steps. Both stop for a pause.

/** In a draft, a slow frame counts for no more than this, so that the bots gain nothing from it. */
const LONGEST_FRAME = 100;
/** How much faster the bots move when they catch up with an unhurried player. */
const CATCHING_UP = 3;
/** A draft goes on this long after Resume: time to look, and for the rest of a double click to pass. */
const BREATH = 700;

export class Clock {
  /** Milliseconds since "Go". */
  now = 0;
  drafting = false;
  /** The draft's time stops at `#allowed`, until the player has moved. */
  unhurried = false;
  #allowed = 0;
  /** How long it will stand still. */
  #stopped = 0;
  /** @type {{left: number, wake: () => void} | undefined} */
  #sleeper;

  get isRunning() {
    return this.#stopped <= 0;
  }

  pause() {
    this.#stopped = Infinity;
  }

  resume() {
    if (!this.isRunning) this.#stopped = this.drafting ? BREATH : 0;
  }

  /** @param {number} milliseconds Since the last frame. */
  advance(milliseconds) {
    const passed = Math.max(0, Math.min(milliseconds, LONGEST_FRAME));
    if (!this.isRunning) {
      this.#stopped -= passed;
      return;
    }
    if (this.#sleeper) this.#sleeper.left -= milliseconds;
    if (this.#sleeper && this.#sleeper.left <= 0) this.wake();
    if (!this.drafting) return;
    this.now = this.unhurried ? Math.min(this.now + passed * CATCHING_UP, this.#allowed) : this.now + passed;
    this.#allowed = Math.max(this.#allowed, this.now);
  }

  /** @param {number} [now] How far a draft that is resumed had got. */
  startDraft(now = 0) {
    this.now = now;
    this.#allowed = now;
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
}

/** @param {(passed: number) => void} draw @param {AbortSignal} signal */
export function eachFrame(draw, signal) {
  let last = performance.now();
  requestAnimationFrame(function frame(time) {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    draw(time - last);
    last = time;
  });
}
