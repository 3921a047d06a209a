// The bar at the top: the design's name, Edit and Play, undo, and the files.

import { noticeOf } from "./connection.js";
import { button } from "./controls.js";
import { classes, h } from "./dom.js";
import { exportFile } from "./download.js";
import { icon, logo } from "./icons.js";

/** @import { Route } from "./app.js" */
/** @import { HostAction } from "./connection.js" */
/** @import { Store } from "./store.js" */
/** @import { ExportKind } from "./types.js" */

/** @type {{ kind: ExportKind, label: string, hint: string }[]} */
const EXPORTS = [
  { kind: "pdf", label: "Print and play", hint: "The rules and boards, as one PDF" },
  { kind: "release", label: "Release", hint: "Every file to upload to BoardGameGeek, in a zip" },
  { kind: "pitch", label: "Pitch", hint: "A sell sheet, a packet and pictures for publishers, in a zip" },
];

export class Header {
  /** The labels of the actions under way. @type {Set<string>} */
  #busy = new Set();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {Route} route */
  render(route) {
    const { state, status } = this.#store;
    const link = (/** @type {Route} */ to, /** @type {string} */ label) =>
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
      h("nav", { class: "routes", "aria-label": "Edit or play" }, link("edit", "Edit"), link("play", "Play")),
      h("div", { class: "tools" }, route === "edit" && this.#history(), this.#files()),
    ];
  }

  #history() {
    const store = this.#store;
    const step = (/** @type {"undo" | "redo"} */ type, /** @type {string} */ label) => {
      const what = store.state[type];
      const title = what ? `${label}: ${what}` : label;
      return button(label, () => store.act({ type }), { id: type, icon: type, iconOnly: true, disabled: !what, title });
    };
    return [step("undo", "Undo"), step("redo", "Redo")];
  }

  #files() {
    const { connection, state } = this.#store;
    const exports = EXPORTS.map(({ kind, label, hint }) => ({ label, hint, run: () => this.#export(kind) }));
    const actions = [...exports, ...(connection.actions ?? [])];
    const pdf = { id: "pdf", class: "primary wide-only", icon: /** @type {const} */ ("page") };
    const menu = { type: "button", id: "files", class: "button", popovertarget: "files-menu", "aria-label": "Files" };
    return [
      connection.pdfAddress && state.is_sound
        ? h(
            "a",
            { id: pdf.id, class: `button ${pdf.class}`, href: connection.pdfAddress, target: "_blank" },
            icon("page"),
            "PDF",
          )
        : button("PDF", () => this.#run({ label: "PDF", run: () => this.#export("pdf") }), pdf),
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
      { type: "button", ...closes, "aria-disabled": isBusy, onclick: () => isBusy || this.#run(action) },
      h("strong", null, action.label),
      h("small", null, isBusy ? "Working on it…" : action.hint),
    );
  }

  /** @param {Omit<HostAction, "hint">} action */
  async #run({ label, run }) {
    this.#busy.add(label);
    this.#store.notify();
    try {
      await run();
    } catch (error) {
      this.#store.say({ notice: noticeOf(error), mood: "error" });
    }
    this.#busy.delete(label);
    this.#store.notify();
  }

  /** @param {ExportKind} kind */
  async #export(kind) {
    this.#store.say({ notice: { message: "Making the file", help: "it downloads when it is ready" }, mood: "good" });
    const { name, notes } = await exportFile(this.#store.connection, kind);
    this.#store.say({ notice: { message: `Downloaded ${name}`, help: notes.join(" ") }, mood: "good" });
  }
}
