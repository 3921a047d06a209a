// Above the page: which side or sheet to see, and how large.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { moodOf, problemsIn, sidePath } from "./paths.js";
import { addSide } from "./side.js";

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
  const showSheets = () => editor.set({ showing: "sheets", selected: null, isLocking: false });
  const sheets = {
    type: "button",
    id: "all-sheets",
    class: "tab",
    "aria-pressed": showing !== "board",
    onclick: showSheets,
  };
  return h(
    "div",
    { class: "toolbar" },
    h(
      "div",
      { class: "sides", role: "group", "aria-label": "Sides" },
      tabs,
      editor.outline &&
        button("Add a side", () => addSide(editor), { id: "add-side", icon: "plus", iconOnly: true, class: "plain" }),
      h("button", sheets, "All pages"),
    ),
    h("div", { class: "row" }, showing === "board" && boardTools(editor), showing !== "sheets" && zoomTools(editor)),
  );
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
