// Above the page: which side or sheet to see, and how large.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { mistakesIn, moodOf, sidePath } from "./paths.js";
import { addSide } from "./side.js";

/** @import { Bench } from "./bench.js" */

const ZOOMS = [1, 1.5, 2, 3, 4];

/** @param {Bench} bench */
export function toolbar(bench) {
  const { store, showing } = bench;
  const { state } = store;
  const tabs = state.sides.map((side, index) => {
    const mood = moodOf(mistakesIn(state, sidePath(index)));
    const isShown = showing === "board" && index === store.side;
    return h(
      "button",
      { type: "button", class: "tab", "aria-pressed": isShown, onclick: () => bench.turnTo(index) },
      side.name,
      mood && h("span", { class: `dot ${mood}`, title: "Has a problem" }),
    );
  });
  const showSheets = () => bench.set({ showing: "sheets", selected: null, isLocking: false });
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
      bench.outline &&
        button("Add a side", () => addSide(bench), { id: "add-side", icon: "plus", iconOnly: true, class: "plain" }),
      h("button", sheets, "All pages"),
    ),
    h("div", { class: "row" }, showing === "board" && boardTools(bench), showing !== "sheets" && zoomTools(bench)),
  );
}

/** @param {Bench} bench */
function boardTools(bench) {
  const { store } = bench;
  const heat = store.view.heat;
  const title = "Beside each box, the simulated rounds that a worker waits below it";
  return [
    bench.outline &&
      button("This side", () => bench.select({ kind: "side_name" }), { id: "this-side", icon: "pencil" }),
    button("Heat map", () => store.look({ heat: !heat }), { id: "heat", icon: "timer", pressed: heat, title }),
  ];
}

/** @param {Bench} bench */
function zoomTools(bench) {
  const step = (/** @type {string} */ label, /** @type {"minus" | "plus"} */ icon, /** @type {number} */ by) => {
    const zoom = ZOOMS[ZOOMS.indexOf(bench.zoom) + by];
    return button(label, () => bench.set({ zoom }), { id: `zoom-${icon}`, icon, iconOnly: true, disabled: !zoom });
  };
  const size = h("output", null, bench.zoom === 1 ? "Fit" : `${bench.zoom}×`);
  return h("div", { class: "stepper zoom" }, step("Zoom out", "minus", -1), size, step("Zoom in", "plus", 1));
}
