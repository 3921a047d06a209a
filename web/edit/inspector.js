// The card that opens beside whatever is clicked on the board.

import { button, noticeBox } from "../controls.js";
import { h } from "../dom.js";
import { partKey, regionOf } from "../regions.js";
import { boxForm } from "./box.js";
import { field } from "./fields.js";
import { contributionForm, rateForm } from "./numbers.js";
import { partAt, sideAt } from "./paths.js";
import { sideForm } from "./side.js";
import { trackForm } from "./track.js";
import { partName } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Child } from "../dom.js" */
/** @import { BoardPart, SideOutline } from "../types.js" */

/** Between the card and its neighbors, in pixels. */
const GAP = 10;
const MOST_SQUEEZE = 25;
/** With less height than this, a card moves rather than scrolls. */
const LEAST_HEIGHT = 320;

/** Where a card was put, and for which place of its subject. @typedef {{ place: string, x: number, y: number, widest: number }} Placing */

/** @type {WeakMap<Element, Placing>} */
const placed = new WeakMap();

/** Whether the pointer has pressed the card and is still on it. Its buttons must then stay under the hand. */
let isInHand = false;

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
  const noteHand = (/** @type {Event} */ { type }) => {
    const wasInHand = isInHand;
    isInHand = type === "pointerdown";
    if (wasInHand && !isInHand) placeInspector(editor);
  };
  return h(
    "div",
    {
      id: "inspector",
      class: "inspector",
      role: "dialog",
      tabindex: -1,
      "aria-labelledby": "inspector-title",
      onpointerdown: noteHand,
      onpointerleave: noteHand,
      onkeydown: noteHand,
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

/** Puts the card beside its subject, so that the subject is seen to change. @param {Editor} editor */
export function placeInspector(editor) {
  const card = document.getElementById("inspector");
  const stage = document.getElementById("stage");
  if (!card || !stage || !editor.selected) return;
  const subject = "stage" in editor.selected ? subjectOf(editor.selected) : editor.selected;
  const anchor = document.getElementById(partKey(subject));
  // On a phone the card is a sheet at the bottom, and the page must make way.
  if (editor.focusNext) anchor?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const room = stage.getBoundingClientRect();
  const at = (anchor ?? stage).getBoundingClientRect();
  const top = Math.max(document.querySelector(".toolbar")?.getBoundingClientRect().top ?? 0, 0) + GAP;
  const bottom =
    Math.min(innerHeight, document.getElementById("problems")?.getBoundingClientRect().top ?? innerHeight) - GAP;
  const last = placed.get(card);
  if (last && isInHand) {
    card.style.setProperty("--most", `${innerHeight - GAP - last.y}px`);
    return put(card, last);
  }
  isInHand = false;
  card.style.removeProperty("--widest");
  const [right, left] = [at.right + GAP, at.left - GAP - card.offsetWidth];
  const fits = (/** @type {number} */ x, /** @type {number} */ edge) => x >= 0 && x + card.offsetWidth <= edge;
  // It would rather be a little narrower than cover the side panel, and cover that than its subject.
  const within = [right, left].find((x) => fits(x, room.right));
  const isSqueezed = within === undefined && left > -MOST_SQUEEZE;
  const widest = isSqueezed ? at.left - GAP / 2 : innerWidth;
  card.style.setProperty("--widest", `${widest}px`);
  const beside = isSqueezed ? 0 : (within ?? [right].find((x) => fits(x, innerWidth)));
  const isBelow = bottom - at.bottom > at.top - top;
  const [from, to] =
    beside !== undefined || !anchor ? [top, bottom] : isBelow ? [at.bottom + GAP, bottom] : [top, at.top - GAP];
  // A card that grows or shrinks keeps its top, so that its buttons stay under the hand.
  const place = [partKey(subject), at.top, from, innerWidth, innerHeight].join();
  const kept = last?.place === place && to - last.y >= LEAST_HEIGHT ? last.y : undefined;
  card.style.setProperty("--most", `${to - (kept ?? from)}px`);
  const y = kept ?? Math.max(from, Math.min(at.top - GAP, to - card.offsetHeight));
  put(card, { place, x: beside ?? Math.max(GAP, at.left + (at.width - card.offsetWidth) / 2), y, widest });
}

/** @param {HTMLElement} card @param {Placing} placing */
function put(card, placing) {
  placed.set(card, placing);
  card.style.setProperty("--x", `${placing.x}px`);
  card.style.setProperty("--y", `${placing.y}px`);
  card.style.setProperty("--widest", `${placing.widest}px`);
}
