// Says which step of which round it is, and what to do in it.

import { h, patch } from "../dom.js";

/** @import { Say } from "./prompts.js" */

const STEPS = /** @type {const} */ (["roll", "draft", "check", "climb", "convert"]);

/** @typedef {(typeof STEPS)[number]} RoundStep */

export class Coach {
  #progress = h("div", { class: "play-progress" });
  #words = h("p", { class: "play-words", "aria-live": "polite" });
  element = h("section", { class: "play-coach" }, this.#progress, this.#words);
  #say;

  /** @param {Say} say */
  constructor(say) {
    this.#say = say;
  }

  /** @param {string} round @param {RoundStep | undefined} now */
  mark(round, now) {
    const steps = STEPS.map((step) =>
      h("li", { "aria-current": step === now ? "step" : null }, this.#say(`step_${step}`)),
    );
    this.element.ariaLabel = this.#say("news");
    patch(this.#progress, h("b", null, round), h("ol", null, steps));
  }

  /** @param {string} text @param {"plain" | "lesson" | "error"} tone */
  say(text, tone) {
    this.element.dataset.tone = tone;
    if (this.#words.textContent !== text) this.#words.textContent = text;
  }
}
