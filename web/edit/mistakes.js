// The list of the design's problems, under the page.

import { button, noticeBox } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { fieldId } from "./fields.js";
import { moodOf, partAt, sideAt } from "./paths.js";
import { isSetting } from "./settings.js";
import { tally } from "./words.js";

/** @import { Bench } from "./bench.js" */
/** @import { KeyPath, Mistake } from "../types.js" */

/** @param {Bench} bench */
export function mistakeList(bench) {
  const { mistakes, errors, warnings, is_sound, undo } = bench.store.state;
  if (mistakes.length === 0) return null;
  // Folding hides these errors, and no later ones. Warnings alone start folded.
  const current = JSON.stringify(mistakes.filter(({ is_error }) => is_error).map(({ notice }) => notice.message));
  const isOpen = errors > 0 ? bench.foldedErrors !== current : bench.showsWarnings;
  const toggle = () => bench.set({ foldedErrors: isOpen ? current : null, showsWarnings: errors === 0 && !isOpen });
  const unlisted = errors + warnings - mistakes.length;
  return h(
    "section",
    { id: "mistakes", class: `mistakes ${moodOf(mistakes)}`, "aria-label": "Problems" },
    h(
      "button",
      { type: "button", "aria-expanded": isOpen, onclick: toggle },
      h("strong", { role: "status" }, tally(errors, warnings)),
      h("span", null, is_sound ? "" : "Meanwhile, the files to print stay as they were."),
      icon("more"),
    ),
    isOpen &&
      h(
        "div",
        null,
        mistakes.map((mistake) => item(bench, mistake)),
        unlisted > 0 && h("p", null, `${unlisted} more: fix these first.`),
        !is_sound && undo && button(`Undo: ${undo}`, () => bench.store.act({ type: "undo" }), { icon: "undo" }),
      ),
  );
}

/** @param {Bench} bench @param {Mistake} mistake */
function item(bench, { notice, is_error, is_about_room, path, file, line, source }) {
  const where = h(
    "p",
    { class: "source" },
    h("small", null, `${file}, line ${line}`),
    source.trim() && h("code", null, source.trim()),
  );
  const show = path && (partAt(path) || isSetting(path)) && button("Show me", () => reveal(bench, path));
  const paper = is_about_room && button("Change the paper", () => reveal(bench, ["print", "paper"]));
  const buttons = (show || paper) && h("div", { class: "row" }, show, paper);
  return h("div", null, noticeBox(notice, is_error ? "error" : "warning", buttons), where);
}

/** @param {Bench} bench @param {KeyPath} path */
function reveal(bench, path) {
  const part = partAt(path);
  if (part) {
    bench.turnTo(sideAt(path) ?? bench.store.side);
    bench.select(part);
  } else {
    const id = fieldId(path.slice(0, 2));
    bench.set({ panel: "settings", selected: null, focusNext: `#${id} button, #${id}` });
  }
}
