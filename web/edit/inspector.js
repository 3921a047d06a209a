// The card that opens beside whatever is clicked on the board.

import { button, noticeBox } from "../controls.js";
import { h } from "../dom.js";
import { partKey, regionOf } from "../regions.js";
import { boxForm } from "./box.js";
import { field } from "./fields.js";
import { contributionForm, rateForm } from "./numbers.js";
import { partAt, sideAt } from "./paths.js";
import { noteHand } from "./placing.js";
import { sideForm } from "./side.js";
import { trackForm } from "./track.js";
import { partName } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Child } from "../dom.js" */
/** @import { BoardPart, SideOutline } from "../types.js" */

/** @param {Editor} editor */
export function inspector(editor) {
  const { selected, outline, store } = editor;
  const body = selected && outline && form(editor, outline, selected);
  if (!body) return null;
  const subject = subjectOf(selected);
  const problems = store.state.problems.filter(({ path }) => {
    const part = path && (sideAt(path) ?? store.side) === store.side && partAt(path);
    return part && partKey(subjectOf(part)) === partKey(subject);
  });
  const title = subject.kind === "scrap_rate" ? "Scrap rate" : partName(outline, subject);
  const onHand = (/** @type {Event} */ event) => noteHand(editor, event);
  return h(
    "div",
    {
      id: "inspector",
      class: "inspector",
      role: "dialog",
      tabindex: -1,
      "aria-labelledby": "inspector-title",
      onpointerdown: onHand,
      onpointerleave: onHand,
      onkeydown: onHand,
    },
    h(
      "header",
      null,
      h("h2", { id: "inspector-title" }, title),
      button("Close", () => editor.deselect(), { icon: "close", iconOnly: true, class: "plain" }),
    ),
    h("div", { key: subject.kind, class: "form" }, body, phraseButtons(editor, selected)),
    problems.length > 0 &&
      h(
        "footer",
        null,
        problems.map(({ notice, is_error }) => noticeBox(notice, is_error ? "error" : "warning")),
      ),
  );
}

/** For the phrases that the part's own button lies over. @param {Editor} editor @param {BoardPart} part */
function phraseButtons(editor, part) {
  const { picture } = editor.frame(`board ${editor.store.side}`);
  const within = picture?.board && regionOf(picture.board, part);
  if (!within) return null;
  const isWithin = (/** @type {number} */ middle, /** @type {number} */ from, /** @type {number} */ length) =>
    middle > from && middle < from + length;
  const ids = picture.texts.flatMap(({ source, x, y, width, height }) =>
    source.kind === "phrase" &&
    isWithin(x + width / 2, within.x, within.width) &&
    isWithin(y + height / 2, within.y, within.height)
      ? [source.id]
      : [],
  );
  return [...new Set(ids)].map((id) =>
    button("Retype its printed words", () => editor.retype(id), { icon: "pencil", class: "retype" }),
  );
}

/** The thing that an inspector is about: for a slot, its box. @param {BoardPart} part @returns {BoardPart} */
function subjectOf(part) {
  if ("stage" in part) return { kind: "box", track: part.track, stage: part.stage };
  if (part.kind === "goal" || part.kind === "round") return { kind: "side_name" };
  return part.kind === "scrap_rate" ? { kind: "scrap_rate", level: 0 } : part;
}

/** Nothing, if the part is no longer in the design. @param {Editor} editor @param {SideOutline} side @param {BoardPart} part @returns {Child} */
function form(editor, side, part) {
  if ("stage" in part) return boxForm(editor, side, part.track, part.stage, part.kind === "slot" ? part.slot : 0);
  switch (part.kind) {
    case "title":
      return [
        field(editor, ["game", "title"], { isFirst: true }),
        field(editor, ["game", "version"]),
        field(editor, ["game", "designer"]),
        field(editor, ["game", "logo"]),
      ];
    case "scrap_rate":
      return rateForm(editor, side, part.level);
    case "contribution":
      return contributionForm(editor, side, part.track, part.level);
    default:
      return "track" in part ? trackForm(editor, side, part.track) : sideForm(editor, side, part);
  }
}
