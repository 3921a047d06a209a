// Says which step of which round it is, and what to do in it.

import { h, patch } from "../dom.js";

const STEPS = /** @type {const} */ (["Roll", "Draft", "Check", "Climb", "Convert"]);

/** @typedef {(typeof STEPS)[number]} RoundStep */

export class Coach {
  #progress = h("div", { class: "play-progress" });
  #words = h("p", { class: "play-words" });
  element = h("section", { class: "play-coach", "aria-label": "What is happening" }, this.#progress, this.#words);
  #announce;

  /** @param {(text: string) => void} announce */
  constructor(announce) {
    this.#announce = announce;
  }

  /** @param {string} round @param {RoundStep | undefined} now */
  mark(round, now) {
    const steps = STEPS.map((step) => h("li", { "aria-current": step === now ? "step" : null }, step));
    patch(this.#progress, h("b", null, round), h("ol", null, steps));
  }

  /** @param {string} text @param {"plain" | "lesson" | "error"} tone */
  say(text, tone) {
    this.element.dataset.tone = tone;
    if (this.#words.textContent === text) return;
    this.#words.textContent = text;
    this.#announce(text);
  }
}
