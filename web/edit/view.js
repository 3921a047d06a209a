// The editor: a page as it prints, with what it does to play beside it.

import { segmented } from "../controls.js";
import { h, patch } from "../dom.js";
import { balancePanel } from "../figures/panel.js";
import { boardView, markHotspots, measureBoard } from "./board.js";
import { historyPanel } from "./history.js";
import { inspector } from "./inspector.js";
import { moodOf, panelOf } from "./paths.js";
import { placeInspector } from "./placing.js";
import { problemList } from "./problems.js";
import { settingsPanel } from "./settings.js";
import { allSheets, oneSheet, pitchPages } from "./sheets.js";
import { takeDrop, takePaste } from "./spreadsheet.js";
import { toolbar } from "./toolbar.js";
import { dropTarget } from "./upload.js";

/** @import { View } from "../app.js" */
/** @import { Editor } from "./editor.js" */

const PANELS = /** @type {const} */ ([
  ["balance", "How it plays"],
  ["settings", "Settings"],
  ["look", "Look"],
  ["words", "Words"],
]);

/** @param {HTMLElement} root @param {Editor} editor @returns {View} */
export function mountEdit(root, editor) {
  const { store } = editor;
  const left = new AbortController();
  const { signal } = left;
  let wasLocking = false;
  let drawnSide = -1;

  function render() {
    if (signal.aborted) return;
    editor.tuner.follow();
    if (store.state.is_sound) editor.foldedErrors = null;
    const hadFocus = root.contains(document.activeElement);
    patch(root, workspace(editor), inspector(editor), sidePanel(editor));
    // In one column, the board may be far above the button.
    if (editor.isLocking && !wasLocking) root.querySelector(".workspace")?.scrollIntoView({ block: "start" });
    wasLocking = editor.isLocking;
    finishStage();
    measureBoard(editor);
    // A control that has removed itself hands the focus on.
    const fallback =
      hadFocus && !root.contains(document.activeElement)
        ? "#inspector, #tune button, .sides [aria-pressed=true]"
        : null;
    focus(editor.focusNext ?? fallback);
    placeInspector(editor);
    editor.focusNext = null;
  }

  function finishStage() {
    markHotspots(editor);
    // The games would take a core from the picture.
    if (!editor.frame(`board ${store.side}`).isWaiting) editor.feed.follow();
  }

  editor.onPicture = () => {
    const stage = root.querySelector("#stage");
    if (!stage || signal.aborted) return;
    patch(stage, pageInView(editor));
    // An inspector that opened before its side was drawn has yet to hear of the phrases on it.
    if (drawnSide !== store.side) store.notify();
    drawnSide = store.side;
    finishStage();
  };
  root.className = "editor";
  const unsubscribe = store.subscribe(render);
  addEventListener("resize", render, { signal });
  addEventListener("scroll", () => placeInspector(editor), { signal, capture: true });
  addEventListener("paste", (event) => takePaste(editor, event), { signal });
  addEventListener("keydown", (event) => shortcut(editor, event), { signal });
  render();
  return {
    // It hears of changes from the store.
    changed() {},
    leave() {
      unsubscribe();
      left.abort();
    },
  };
}

/** Focuses the first of the selectors that finds something. @param {string | null} selectors */
function focus(selectors) {
  const found = selectors?.split(", ").map((selector) => document.querySelector(selector));
  const element = found?.find((element) => element instanceof HTMLElement);
  element?.closest("details")?.setAttribute("open", "");
  element?.focus();
  if (element instanceof HTMLInputElement) element.select();
}

/** @param {Editor} editor */
function pageInView(editor) {
  const { showing } = editor;
  if (typeof showing === "number") return oneSheet(editor, showing);
  return { board: boardView, sheets: allSheets, pitch: pitchPages }[showing](editor);
}

/** @param {Editor} editor */
function workspace(editor) {
  const onclick = (/** @type {Event} */ event) =>
    event.target === event.currentTarget && editor.set({ selected: null });
  return h(
    "section",
    { class: "workspace", "aria-label": "Pages", ...dropTarget(editor, (file) => takeDrop(editor, file)) },
    toolbar(editor),
    h(
      "div",
      {
        id: "stage",
        class: "stage",
        "data-key": editor.store.state.key,
        style: { "--zoom": String(editor.zoom) },
        onclick,
      },
      pageInView(editor),
    ),
    problemList(editor),
  );
}

/** @param {Editor} editor */
function sidePanel(editor) {
  const { store } = editor;
  const panels = PANELS.map(([value, label]) => {
    const mood = moodOf(store.state.problems.filter(({ path }) => path && panelOf(store, path) === value));
    return { value, content: [label, mood && h("span", { class: `dot ${mood}`, title: "Has a problem" })] };
  });
  return h(
    "aside",
    { class: "panel", ...dropTarget(editor, (file) => takeDrop(editor, file)) },
    h(
      "div",
      { id: "panels" },
      segmented("Panel", panels, editor.panel, (panel) => editor.set({ panel })),
    ),
    h(
      "div",
      { key: editor.panel, class: "cards" },
      editor.panel === "balance"
        ? balancePanel(editor)
        : editor.panel === "history"
          ? historyPanel(editor)
          : settingsPanel(editor),
    ),
  );
}

/** @param {Editor} editor @param {KeyboardEvent} event */
function shortcut(editor, event) {
  const { store } = editor;
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape" && !document.querySelector(":popover-open")) {
    store.say(null);
    if (editor.selected) editor.deselect();
    else editor.set({ isLocking: false });
  }
  const typedIn = isTypedIn(event.target);
  if (!(event.ctrlKey || event.metaKey)) {
    // A color's letter begins the open box's dice.
    if (!typedIn && /^[rgby*]$/i.test(event.key) && !(event.target instanceof HTMLSelectElement))
      focus("#inspector [id$=-dice]");
    return;
  }
  // A keyboard without Latin letters has the shortcuts where an American one has them.
  const letter = (/^[\x20-\x7e]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  // A control that is typed in has the browser's own undo, until its text is saved.
  const isTheBrowsers = typedIn && (store.draft || editor.enteredIn !== event.target);
  if (isTheBrowsers || event.altKey || !["z", "y"].includes(letter)) return;
  event.preventDefault();
  store.travel({ kind: letter === "y" || event.shiftKey ? "redo" : "undo" });
}

/** @param {EventTarget | null} element */
function isTypedIn(element) {
  return (
    element instanceof Element &&
    element.matches("textarea, [type=text], [type=number], [type=search], [contenteditable=true]")
  );
}
