// The card that opens beside whatever is clicked on the board.

import { button, noticeBox } from "../controls.js";
import { h } from "../dom.js";
import { partKey } from "../regions.js";
import { boxForm } from "./box.js";
import { field } from "./fields.js";
import { contributionForm, rateForm } from "./numbers.js";
import { partAt, sideAt } from "./paths.js";
import { sideForm } from "./side.js";
import { trackForm } from "./track.js";
import { partName } from "./words.js";

/** @import { Bench } from "./bench.js" */
/** @import { Child } from "../dom.js" */
/** @import { BoardPart, SideOutline } from "../types.js" */

/** Between the card and its neighbors, in pixels. */
const GAP = 10;

/** @param {Bench} bench */
export function inspector(bench) {
  const { selected, outline, store } = bench;
  const body = selected && outline && form(bench, outline, selected);
  if (!body) return null;
  const subject = subjectOf(selected);
  const mistakes = store.state.mistakes.filter(({ path }) => {
    const part = path && (sideAt(path) ?? store.side) === store.side && partAt(path);
    return part && partKey(subjectOf(part)) === partKey(subject);
  });
  const title = subject.kind === "scrap_rate" ? "Scrap rate" : partName(outline, subject);
  return h(
    "div",
    { id: "inspector", class: "inspector", role: "dialog", tabindex: -1, "aria-labelledby": "inspector-title" },
    h(
      "header",
      null,
      h("h2", { id: "inspector-title" }, title),
      button("Close", () => bench.deselect(), { icon: "close", iconOnly: true, class: "plain" }),
    ),
    h("div", { key: subject.kind, class: "form" }, body),
    mistakes.length > 0 &&
      h(
        "footer",
        null,
        mistakes.map(({ notice, is_error }) => noticeBox(notice, is_error ? "error" : "warning")),
      ),
  );
}

/** The thing that an inspector is about: for a slot, its box. @param {BoardPart} part @returns {BoardPart} */
function subjectOf(part) {
  if ("stage" in part) return { kind: "box", track: part.track, stage: part.stage };
  if (part.kind === "goal" || part.kind === "round") return { kind: "side_name" };
  return part.kind === "scrap_rate" ? { kind: "scrap_rate", level: 0 } : part;
}

/** Nothing, if the part is no longer in the design. @param {Bench} bench @param {SideOutline} side @param {BoardPart} part @returns {Child} */
function form(bench, side, part) {
  if ("stage" in part) return boxForm(bench, side, part.track, part.stage, part.kind === "slot" ? part.slot : 0);
  switch (part.kind) {
    case "title":
      return [
        field(bench, ["game", "title"], "Title", { isFirst: true }),
        field(bench, ["game", "version"], "Version"),
        field(bench, ["game", "designer"], "Designer"),
      ];
    case "scrap_rate":
      return rateForm(bench, side, part.level);
    case "contribution":
      return contributionForm(bench, side, part.track, part.level);
    default:
      return "track" in part ? trackForm(bench, side, part.track) : sideForm(bench, side, part);
  }
}

/** Puts the card beside its subject, so that the subject is seen to change. @param {Bench} bench */
export function placeInspector(bench) {
  const card = document.getElementById("inspector");
  const stage = document.getElementById("stage");
  if (!card || !stage || !bench.selected) return;
  const subject = "stage" in bench.selected ? subjectOf(bench.selected) : bench.selected;
  const anchor = document.getElementById(partKey(subject));
  const room = stage.getBoundingClientRect();
  const at = (anchor ?? stage).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const right = at.right + GAP + width <= room.right && at.right + GAP;
  const left = at.left - GAP - width >= room.left && at.left - GAP - width;
  const x = right || left || Math.max(GAP, at.left + (at.width - width) / 2);
  const y = anchor && !right && !left ? at.bottom + GAP : at.top - GAP;
  const top = Math.max(document.querySelector(".toolbar")?.getBoundingClientRect().top ?? 0, 0) + GAP;
  const bottom = Math.min(innerHeight, document.getElementById("mistakes")?.getBoundingClientRect().top ?? innerHeight);
  card.style.setProperty("--x", `${x}px`);
  card.style.setProperty("--y", `${Math.max(top, Math.min(y, bottom - height - GAP))}px`);
  // On a phone the card is a sheet at the bottom, and the page must make way.
  if (bench.focusNext) anchor?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
