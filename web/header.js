// The bar at the top: the design's name, the views, undo, and the files.

import { noticeOf } from "./connection.js";
import { button } from "./controls.js";
import { classes, h } from "./dom.js";
import { exportActions } from "./exports.js";
import { icon, logo } from "./icons.js";

/** @import { Route } from "./app.js" */
/** @import { HostAction } from "./connection.js" */
/** @import { Store } from "./store.js" */

/** @type {Record<Route, string>} */
export const ROUTES = { edit: "Edit", notebook: "Notebook", play: "Play" };

export class Header {
  /** The labels of the actions under way. @type {Set<string>} */
  #busy = new Set();
  #store;
  #showHistory;

  /** @param {Store} store @param {() => void} showHistory */
  constructor(store, showHistory) {
    this.#showHistory = showHistory;
    this.#store = store;
  }

  /** @param {Route} route */
  render(route) {
    const { state, status } = this.#store;
    const link = (/** @type {[string, string]} */ [to, label]) =>
      h("a", { href: `#${to}`, "aria-current": to === route ? "page" : null }, label);
    const file = state.file ?? "The built-in design";
    const standing = h(
      "p",
      { class: classes("standing", status.problem || !state.is_sound ? "error" : "good") },
      [file, status.text].filter(Boolean).join(" · "),
    );
    return [
      logo(),
      h("div", { class: "name" }, h("h1", null, state.title, " ", h("small", null, state.version)), standing),
      h("nav", { class: "routes", "aria-label": "Views" }, Object.entries(ROUTES).map(link)),
      h("div", { class: "tools" }, route !== "play" && this.#history(), this.#files()),
    ];
  }

  #history() {
    const store = this.#store;
    const step = (/** @type {"undo" | "redo"} */ kind, /** @type {string} */ label) => {
      const what = store.state[kind];
      const options = {
        id: kind,
        icon: kind,
        iconOnly: true,
        repeats: true,
        title: what ? `${label}: ${what}` : label,
      };
      return button(label, () => store.travel({ kind }), { ...options, disabled: !what });
    };
    const all = button("History", this.#showHistory, { id: "history", icon: "history", iconOnly: true });
    return [step("undo", "Undo"), step("redo", "Redo"), all];
  }

  #files() {
    const { connection, state } = this.#store;
    const exports = exportActions(this.#store);
    const actions = [...(connection.actions ?? []), ...exports];
    const pdf = { id: "pdf", class: "primary wide-only", icon: /** @type {const} */ ("page") };
    const menu = { type: "button", id: "files", class: "button", popovertarget: "files-menu", "aria-label": "Files" };
    return [
      connection.pdfAddress && state.is_sound
        ? h(
            "a",
            {
              id: pdf.id,
              class: `button ${pdf.class}`,
              href: connection.pdfAddress,
              target: "_blank",
              onclick: (/** @type {MouseEvent} */ event) => this.#showPdf(event),
            },
            icon("page"),
            "PDF",
          )
        : button("PDF", () => exports[0] && this.#run(exports[0]), pdf),
      h(
        "button",
        { ...menu, "aria-busy": this.#busy.size > 0 },
        icon("download"),
        h("span", { class: "wide-only" }, "Files"),
      ),
      h(
        "div",
        { id: "files-menu", class: "menu", popover: "auto" },
        actions.map((action) => this.#item(action)),
      ),
    ];
  }

  /** @param {HostAction} action */
  #item(action) {
    const isBusy = this.#busy.has(action.label);
    const closes = { popovertarget: "files-menu", popovertargetaction: "hide" };
    return h(
      "button",
      { type: "button", ...closes, "aria-disabled": isBusy, onclick: () => this.#run(action) },
      h("strong", null, action.label),
      h("small", null, isBusy ? "Working on it…" : action.hint),
    );
  }

  /** @param {Omit<HostAction, "hint">} action */
  async #run({ label, run }) {
    if (this.#busy.has(label)) return;
    this.#busy.add(label);
    this.#store.notify();
    try {
      await this.#store.settled();
      await run();
    } catch (error) {
      this.#store.say({ notice: noticeOf(error), mood: "error" });
    }
    this.#busy.delete(label);
    this.#store.notify();
  }

  /** A tab may be opened only during the click, so it waits there for what was just typed. @param {MouseEvent} event */
  async #showPdf(event) {
    const { draft, waiting, connection } = this.#store;
    if (!draft && waiting.length === 0) return;
    event.preventDefault();
    const tab = open();
    await this.#store.settled();
    tab?.location.assign(new URL(connection.pdfAddress ?? "", location.href));
  }
}
