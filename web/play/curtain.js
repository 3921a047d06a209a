// What hides the pool while a game stands still: why it does, and the way on.

import { button, sentence } from "../controls.js";
import { h, patch } from "../dom.js";

/** @import { Notice } from "../types.js" */
/** @import { Say } from "./prompts.js" */
/** @typedef {"paused" | "end_game"} Stop */

export class Curtain {
  element = h("div", { class: "play-panel play-curtain" });
  /** @type {Stop | undefined} */
  stop;
  /** That of a request, until the game has been set up again. @type {Notice | undefined} */
  failure;
  #say;
  #actions;

  /** @param {Say} say @param {{goOn(): unknown, end(): unknown}} actions */
  constructor(say, actions) {
    this.#say = say;
    this.#actions = actions;
  }

  /** @param {Stop | undefined} stop @param {(string | false)[]} notes The keys of what else there is to say. */
  show(stop, notes) {
    this.stop = stop;
    patch(
      this.element,
      stop && [h("h2", null, this.#say(stop)), stop === "paused" ? this.#paused(notes) : this.#ending()],
    );
  }

  /** @param {(string | false)[]} notes */
  #paused(notes) {
    const keys = this.failure ? ["failed"] : notes;
    return [
      keys.map((key) => key && h("p", { class: "play-note" }, this.#say(key))),
      button(this.#say("resume"), this.#actions.goOn, { class: "primary large", id: "resume" }),
      this.failure && h("p", { class: "play-note", lang: "en" }, sentence(this.failure.message)),
    ];
  }

  #ending() {
    return h(
      "div",
      { class: "row" },
      button(this.#say("keep_playing"), this.#actions.goOn, { class: "primary", id: "keep-playing" }),
      button(this.#say("end_it"), this.#actions.end, { id: "end-game" }),
    );
  }
}
