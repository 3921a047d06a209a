// Above the page: which side or sheet to see, and how large.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { startComposing } from "./briefs.js";
import { moodOf, problemsIn, sidePath } from "./paths.js";
import { addSide } from "./side.js";
import { askForSheet } from "./spreadsheet.js";

/** @import { Editor } from "./editor.js" */

const ZOOMS = [1, 1.5, 2, 3, 4];

/** @param {Editor} editor */
export function toolbar(editor) {
  const { store, showing } = editor;
  const { state } = store;
  const tabs = state.sides.map((side, index) => {
    const mood = moodOf(problemsIn(state, sidePath(index)));
    const isShown = showing === "board" && index === store.side;
    return h(
      "button",
      { type: "button", class: "tab", "aria-pressed": isShown, onclick: () => editor.turnTo(index) },
      side.name,
      mood && h("span", { class: `dot ${mood}`, title: "Has a problem" }),
    );
  });
  /** @param {string} id @param {string} label @param {Editor["showing"]} shown @param {boolean} isShown */
  const pages = (id, label, shown, isShown = showing === shown) => {
    const onclick = () =>
      editor.set({ showing: shown, selected: null, isLocking: false, ...(shown === "pitch" && { panel: "words" }) });
    return h("button", { type: "button", id, class: "tab pages", "aria-pressed": isShown, onclick }, label);
  };
  return h(
    "div",
    { class: "toolbar" },
    h(
      "div",
      { class: "sides", role: "group", "aria-label": "Sides" },
      tabs,
      editor.outline && sideMenu(editor),
      pages("rules-sheet", "Rules", 1),
      pages("pitch-pages", "Sell sheet", "pitch"),
      pages("all-sheets", "All pages", "sheets", showing === "sheets" || (typeof showing === "number" && showing > 1)),
    ),
    h("div", { class: "row" }, showing === "board" && boardTools(editor), showing !== "sheets" && zoomTools(editor)),
  );
}

/** The ways to come by a new side. @param {Editor} editor */
function sideMenu(editor) {
  const menu = { type: "button", popovertarget: "side-menu" };
  /** @param {string} id @param {string} label @param {string} hint @param {() => unknown} onclick */
  const item = (id, label, hint, onclick) =>
    h(
      "button",
      { ...menu, popovertargetaction: "hide", id, onclick },
      h("strong", null, label),
      h("small", null, hint),
    );
  return [
    h(
      "button",
      { ...menu, id: "add-side", class: "button square plain", title: "Add a side", "aria-label": "Add a side" },
      icon("plus"),
    ),
    h(
      "div",
      { id: "side-menu", class: "menu", popover: "auto" },
      item("copy-side", "Copy this side", "To change box by box", () => addSide(editor)),
      item("compose-side", "Compose a side", "From a brief, to meet your targets", () => startComposing(editor)),
      item("import-sides", "From a spreadsheet", "Paste its cells, or choose its file", () => askForSheet(editor)),
    ),
  ];
}

/** @param {Editor} editor */
function boardTools(editor) {
  const { store } = editor;
  const heat = store.view.heat;
  const title = "Beside each box, the simulated rounds that a worker waits below it";
  return [
    editor.outline &&
      button("This side", () => editor.select({ kind: "side_name" }), { id: "this-side", icon: "pencil" }),
    button("Choose locks", () => editor.set({ isLocking: !editor.isLocking, selected: null }), {
      id: "lock-parts",
      icon: "lock",
      iconOnly: true,
      pressed: editor.isLocking,
    }),
    button("Heat map", () => store.look({ heat: !heat }), { id: "heat", icon: "timer", pressed: heat, title }),
  ];
}

/** @param {Editor} editor */
function zoomTools(editor) {
  const step = (/** @type {string} */ label, /** @type {"minus" | "plus"} */ icon, /** @type {number} */ by) => {
    const zoom = ZOOMS[ZOOMS.indexOf(editor.zoom) + by];
    return button(label, () => editor.set({ zoom }), {
      id: `zoom-${icon}`,
      icon,
      iconOnly: true,
      repeats: true,
      disabled: !zoom,
    });
  };
  const size = h("output", null, editor.zoom === 1 ? "Fit" : `${editor.zoom}×`);
  return h("div", { class: "stepper zoom" }, step("Zoom out", "minus", -1), size, step("Zoom in", "plus", 1));
}
