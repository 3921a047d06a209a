// The editor: a page as it prints, with what it does to play beside it.

import { segmented } from "../controls.js";
import { h, patch } from "../dom.js";
import { balancePanel } from "../figures/panel.js";
import { Bench } from "./bench.js";
import { boardView, markHotspots, measureBoard } from "./board.js";
import { fieldId } from "./fields.js";
import { inspector, placeInspector } from "./inspector.js";
import { mistakeList } from "./mistakes.js";
import { moodOf } from "./paths.js";
import { isSetting, settingsPanel } from "./settings.js";
import { allSheets, oneSheet } from "./sheets.js";
import { toolbar } from "./toolbar.js";

/** @import { View } from "../app.js" */
/** @import { Pictures } from "../pictures.js" */
/** @import { Store } from "../store.js" */

/** @param {HTMLElement} root @param {Store} store @param {Pictures} pictures @returns {View} */
export function mountEdit(root, store, pictures) {
  const bench = new Bench(store, pictures);
  const left = new AbortController();
  const { signal } = left;

  function render() {
    if (signal.aborted) return;
    bench.tuner.follow();
    if (store.state.is_sound) bench.foldedErrors = null;
    const hadFocus = root.contains(document.activeElement);
    patch(root, workspace(bench), inspector(bench), sidePanel(bench));
    if (bench.typing && !document.getElementById(fieldId(bench.typing.path))) bench.set({ typing: null });
    finishStage();
    measureBoard(bench);
    placeInspector(bench);
    // A control that has removed itself hands the focus on.
    const fallback =
      hadFocus && !root.contains(document.activeElement)
        ? "#inspector, #tune button, .sides [aria-pressed=true]"
        : null;
    focus(bench.focusNext ?? fallback);
    bench.focusNext = null;
  }

  function finishStage() {
    markHotspots(bench);
    // The games would take a core from the picture.
    if (!bench.frame(`board ${store.side}`).isWaiting) bench.feed.follow();
  }

  bench.onPicture = () => {
    const stage = root.querySelector("#stage");
    if (!stage || signal.aborted) return;
    patch(stage, pageInView(bench));
    finishStage();
  };
  root.className = "editor";
  const unsubscribe = store.subscribe(render);
  addEventListener("resize", render, { signal });
  addEventListener("scroll", () => placeInspector(bench), { signal, capture: true });
  addEventListener("keydown", (event) => shortcut(bench, event), { signal });
  render();
  return {
    // It hears of changes from the store.
    changed() {},
    leave() {
      unsubscribe();
      left.abort();
      bench.feed.stop();
      bench.tuner.dismiss();
    },
  };
}

/** Focuses the first of the selectors that finds something. @param {string | null} selectors */
function focus(selectors) {
  const found = selectors?.split(", ").map((selector) => document.querySelector(selector));
  found?.find((element) => element instanceof HTMLElement)?.focus();
}

/** @param {Bench} bench */
function pageInView(bench) {
  const { showing } = bench;
  return showing === "board" ? boardView(bench) : showing === "sheets" ? allSheets(bench) : oneSheet(bench, showing);
}

/** @param {Bench} bench */
function workspace(bench) {
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && bench.set({ selected: null });
  return h(
    "section",
    { class: "workspace", "aria-label": "Pages" },
    toolbar(bench),
    h(
      "div",
      {
        id: "stage",
        class: "stage",
        "data-key": bench.store.state.key,
        style: { "--zoom": String(bench.zoom) },
        onclick,
      },
      pageInView(bench),
    ),
    mistakeList(bench),
  );
}

/** @param {Bench} bench */
function sidePanel(bench) {
  const mood = moodOf(bench.store.state.mistakes.filter(({ path }) => path && isSetting(path)));
  /** @type {{ value: Bench["panel"], content: import("../dom.js").Child }[]} */
  const panels = [
    { value: "balance", content: "How it plays" },
    { value: "settings", content: ["Settings", mood && h("span", { class: `dot ${mood}`, title: "Has a problem" })] },
  ];
  return h(
    "aside",
    { class: "panel" },
    h(
      "div",
      { id: "panels" },
      segmented("Panel", panels, bench.panel, (panel) => bench.set({ panel })),
    ),
    h(
      "div",
      { key: bench.panel, class: "cards" },
      bench.panel === "balance" ? balancePanel(bench) : settingsPanel(bench),
    ),
  );
}

/** @param {Bench} bench @param {KeyboardEvent} event */
function shortcut(bench, event) {
  const key = event.key.toLowerCase();
  if (key === "escape" && !document.querySelector(":popover-open")) {
    bench.store.say(null);
    if (bench.selected) bench.deselect();
    else bench.set({ isLocking: false });
  }
  // Text that is being typed has the browser's own undo.
  const isTyping = bench.typing || event.target instanceof HTMLTextAreaElement;
  if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  const type = key === "y" || event.shiftKey ? "redo" : "undo";
  if (bench.store.state[type]) bench.store.act({ type });
}
