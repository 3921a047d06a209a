// The list of the design's problems, under the page.

import { button, noticeBox } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { moodOf, panelOf, partAt } from "./paths.js";
import { tally } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { ShownProblem } from "../types.js" */

/** @param {Editor} editor */
export function problemList(editor) {
  const { problems, errors, warnings, is_sound, undo } = editor.store.state;
  if (problems.length === 0) return null;
  // Folding hides these errors, and no later ones. Warnings alone start folded.
  const current = JSON.stringify(problems.filter(({ is_error }) => is_error).map(({ notice }) => notice.message));
  const isOpen = errors > 0 ? editor.foldedErrors !== current : editor.showsWarnings;
  const toggle = () => editor.set({ foldedErrors: isOpen ? current : null, showsWarnings: errors === 0 && !isOpen });
  const unlisted = errors + warnings - problems.length;
  return h(
    "section",
    { id: "problems", class: `problems ${moodOf(problems)}`, "aria-label": "Problems" },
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
        problems.map((problem) => item(editor, problem)),
        unlisted > 0 && h("p", null, `${unlisted} more: fix these first.`),
        !is_sound && undo && button(`Undo: ${undo}`, () => editor.store.travel({ kind: "undo" }), { icon: "undo" }),
      ),
  );
}

/** @param {Editor} editor @param {ShownProblem} problem */
function item(editor, { notice, is_error, is_about_room, path, file, line, source }) {
  const where = h(
    "p",
    { class: "source" },
    h("small", null, `${file}, line ${line}`),
    source.trim() && h("code", null, source.trim()),
  );
  const show = path && (partAt(path) || panelOf(editor.store, path)) && button("Show me", () => editor.reveal(path));
  const paper = is_about_room && button("Change the paper", () => editor.reveal(["print", "paper"]));
  const buttons = (show || paper) && h("div", { class: "row" }, show, paper);
  return h("div", null, noticeBox(notice, is_error ? "error" : "warning", buttons), where);
}
