// Takes sides in from a spreadsheet, pasted or as a file, and shows what will change first.

import { ask, noticeOf } from "../connection.js";
import { count, noticeBox, sentence } from "../controls.js";
import { h, patch } from "../dom.js";
import { question } from "../question.js";
import { changeList } from "./history.js";
import { chooser, dropTarget, readFile, upload } from "./upload.js";

/** @import { Editor } from "./editor.js" */
/** @import { Import, KeyPath } from "../types.js" */

const COLUMNS =
  "One row for each box, under a header. Color and Dice are needed; Side, Track, Box, Name and Adds may join them.";
const MOST_DRAWN = 4;

/** Cells, as a spreadsheet copies them: rows with tabs in them. @param {Editor} editor @param {ClipboardEvent} event */
export function takePaste(editor, event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const isInProse = event.target instanceof Element && event.target.closest("textarea, [contenteditable], dialog");
  if (isInProse || !/[\t,;].*[\r\n]+./.test(text)) return;
  event.preventDefault();
  importSheet(editor, pasted(editor, text));
}

/** With no Side column, it is for the side in view. @param {Editor} editor @param {string} text */
function pasted(editor, text) {
  return new File([text], `${editor.outline?.name ?? "Pasted"}.txt`);
}

/** @param {Editor} editor */
export function askForSheet(editor) {
  const take = (/** @type {File} */ file) => {
    cells.closest("dialog")?.close();
    importSheet(editor, file);
  };
  const onpaste = (/** @type {ClipboardEvent} */ event) =>
    take(pasted(editor, event.clipboardData?.getData("text/plain") ?? ""));
  const cells = h("textarea", {
    id: "cells",
    rows: 4,
    placeholder: "Copy the cells, with their header, and paste them here",
    onpaste,
  });
  const content = h(
    "div",
    { class: "form", ...dropTarget(editor, take) },
    h("p", null, COLUMNS),
    cells,
    h(
      "div",
      { class: "row" },
      chooser("Choose a file", { id: "sheet-file" }, take),
      h("small", null, "CSV, TSV, .xlsx or .ods. Files has your sides as one."),
    ),
  );
  return question("Sides from a spreadsheet", content, [], "Cancel");
}

/** @param {Editor} editor @param {File} file @param {KeyPath} [picture] The key of the picture that it was dropped on. */
export function takeDrop(editor, file, picture) {
  const isFont = file.type.startsWith("font/") || /\.[ot]tf$/i.test(file.name);
  // A picture may come with no type, so where one is wanted only a spreadsheet's name says otherwise.
  if (picture && !isFont && !/\.(csv|tsv|txt|xlsx?|ods)$/i.test(file.name)) return upload(editor, picture, file);
  if (!isFont && !/^image\/|\/pdf$/.test(file.type)) return importSheet(editor, file);
  const help = `drop it on ${isFont ? "" : "the title, on a track’s name, or on "}its row under Look`;
  editor.set({ panel: "look" });
  return editor.store.say({ notice: { message: `where should ${file.name} go?`, help }, mood: "good" });
}

/** @param {Editor} editor @param {File} file */
async function importSheet(editor, file) {
  const { store } = editor;
  const base64 = await readFile(editor, file, store.state.largest_sheet);
  if (base64 === undefined) return;
  await store.settled();
  const body = h("div", { id: "import", class: "form import" });
  /** @param {boolean} only @returns {Promise<Import | undefined>} */
  async function propose(only) {
    try {
      const proposal = await ask(store.connection, "import", { name: file.name, base64: String(base64), only });
      const drawing = proposal.sides
        .slice(0, MOST_DRAWN)
        .map((board) => editor.pictures.get({ board }, proposal.edits, 900));
      const pictures = (await Promise.allSettled(drawing)).flatMap((it) =>
        it.status === "fulfilled" ? [it.value] : [],
      );
      const images = pictures.map(({ address, board }) =>
        h("img", { src: address, alt: `${board?.name}, as it would be` }),
      );
      const others = h("input", { id: "only", type: "checkbox", checked: only, onchange });
      const tick =
        (only || proposal.refusals.length === 0) &&
        h("label", { class: "tick" }, others, "Remove the sides that the sheet does not have");
      patch(body, summary(proposal), tick, h("div", { class: "boards" }, images));
      return proposal;
    } catch (error) {
      return void patch(body, noticeBox(noticeOf(error), "error"));
    }
  }
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target: { checked } }) {
    latest = latest.then(() => propose(checked));
  }
  let latest = propose(false);
  const answers = (await latest)?.refusals.length === 0 ? ["Make these changes"] : [];
  if (!(await question(`From ${file.type ? file.name : "the spreadsheet"}`, body, answers))) return;
  // The tick may have been changed a moment ago.
  const wanted = await latest;
  const notice = wanted ? wanted.refusals[0] : { message: "nothing was changed", help: "try again" };
  if (notice) store.say({ notice, mood: "error" });
  else if (wanted && (await store.edit(wanted.edits, wanted.revision))) editor.turnTo(wanted.sides[0] ?? store.side);
}

/** @param {Import} proposal */
function summary({ changes, remarks, refusals }) {
  if (refusals.length > 0)
    return [refusals.map((notice) => noticeBox(notice, "error")), h("p", null, "Nothing was changed. ", COLUMNS)];
  return [
    h(
      "p",
      null,
      h(
        "strong",
        null,
        changes.length > 0
          ? `${count(changes.length, "change")}, which Undo can take back:`
          : "The design already has these sides.",
      ),
    ),
    changeList(changes),
    remarks.map((remark) => h("p", { class: "quiet" }, sentence(remark))),
  ];
}
