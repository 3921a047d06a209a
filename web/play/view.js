// The Play view: a table that is set and ready to roll, with its switches.

import { noticeOf } from "../connection.js";
import { button, noticeBox } from "../controls.js";
import { h, patch } from "../dom.js";
import { download } from "../download.js";
import { Coach } from "./coach.js";
import { ending } from "./ending.js";
import { askEngine } from "./engine.js";
import { Match } from "./match.js";
import { prefer, preferences } from "./preferences.js";
import { showRules } from "./rules.js";
import { seating, setupForm } from "./setup.js";
import { TableScene } from "./table.js";

/** @import { Shell, View } from "../app.js" */

/** @type {{name: "lights" | "unhurried" | "sound", label: string, title: string}[]} */
const SWITCHES = [
  { name: "lights", label: "Lights", title: "Light up legal moves. With this off, you can misplace a die" },
  { name: "unhurried", label: "Unhurried", title: "The bots move only when you have moved" },
  { name: "sound", label: "Sound", title: "The sounds of the table" },
];

/** @param {HTMLElement} root @param {Shell} shell @returns {View} */
export function mountPlay(root, shell) {
  return new PlayView(root, shell);
}

class PlayView {
  #panel = h("div", { class: "play-panel" });
  #curtain = h("div", { class: "play-panel play-curtain" });
  #pool = h("section", { class: "play-pool", "aria-label": "The pool" }, this.#panel, this.#curtain);
  #tools = h("div", { class: "play-tools" });
  #left = new AbortController();
  /** @type {Match | undefined} */
  #match;
  /** Counts the tables that were asked for, since only the last is wanted. */
  #requests = 0;
  #side;
  #coach;
  #element;
  #shell;

  /** @param {HTMLElement} root @param {Shell} shell */
  constructor(root, shell) {
    this.#shell = shell;
    this.#side = shell.side();
    this.#coach = new Coach(shell.announce);
    this.#element = h("div", { class: "play" }, this.#coach.element, this.#pool, this.#tools);
    root.append(this.#element);
    const { signal } = this.#left;
    document.addEventListener("visibilitychange", () => this.#match?.clock.drafting && this.#pause(true), { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    this.#seat();
  }

  leave() {
    this.#left.abort();
    this.#match?.close();
  }

  /** A game that is under way keeps the side that it began with. */
  changed() {
    if (!this.#match?.hasBegun) this.#seat();
  }

  async #seat(side = this.#side) {
    const request = ++this.#requests;
    const { connection } = this.#shell;
    try {
      const choices = await askEngine(connection, "choices");
      this.#side = Math.max(0, Math.min(side, choices.sides.length - 1));
      const chosen = seating(choices, this.#side);
      const board = this.#shell.state().boards[chosen.side];
      const picture = await this.#shell.picture(chosen.side);
      const started = await askEngine(connection, "start", chosen);
      if (!board || request !== this.#requests || this.#left.signal.aborted) return;

      this.#match?.close();
      const table = new TableScene(started, board, picture, this.#pool);
      this.#tools.before(...table.elements);
      const actions = { again: () => this.#seat(), saveLog: () => this.#saveLog(started.game), edit: this.#shell.edit };
      this.#match = new Match(started, table, {
        connection,
        coach: this.#coach,
        panel: this.#panel,
        setup: () => setupForm(choices, chosen, (side) => this.#seat(side)),
        ending: (result) => ending(result, started.looks, actions),
        fail: (error) => this.#fail(error),
      });
      this.#pause(false);
    } catch (error) {
      if (request === this.#requests) this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#match?.close();
    this.#match = undefined;
    this.#pause(false);
    patch(
      this.#panel,
      noticeBox(noticeOf(error), "error"),
      button("New game", () => this.#seat(), { class: "primary" }),
    );
  }

  /** @param {number} game */
  async #saveLog(game) {
    try {
      const { name, text } = await askEngine(this.#shell.connection, "log", game);
      download(name, new Blob([text], { type: "application/jsonl" }));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {boolean} paused */
  #pause(paused) {
    if (this.#match) this.#match.clock.paused = paused;
    this.#element.classList.toggle("paused", paused);
    const resume = button("Resume", () => this.#pause(false), { class: "primary large", id: "resume" });
    patch(this.#curtain, paused && [h("h2", null, "Paused"), resume]);
    this.#showTools();
    if (paused) this.#curtain.querySelector("button")?.focus();
    else this.#match?.prompt();
  }

  #togglePause() {
    if (this.#match) this.#pause(!this.#match.clock.paused);
  }

  /** @param {KeyboardEvent} event */
  #key({ key, ctrlKey, metaKey, altKey }) {
    const isTaken = ctrlKey || metaKey || altKey || document.activeElement?.closest("select, dialog");
    if (key.toLowerCase() === "p" && !isTaken) this.#togglePause();
  }

  async #readRules() {
    if (this.#match?.clock.drafting) this.#pause(true);
    const fail = (/** @type {unknown} */ error) => this.#fail(error);
    await showRules(this.#shell.connection, fail).catch(fail);
  }

  #showTools() {
    const switches = SWITCHES.map(({ name, label, title }) => {
      const flip = () => {
        prefer({ [name]: !preferences[name] });
        this.#showTools();
        this.#match?.prompt();
      };
      return button(label, flip, { id: name, title, pressed: preferences[name] });
    });
    patch(
      this.#tools,
      button("Pause", () => this.#togglePause(), { id: "pause", title: "Pause (P)" }),
      switches,
      button("Rules", () => this.#readRules(), { id: "rules" }),
      button("New game", () => this.#seat(), { id: "new-game" }),
    );
  }
}
