// The tuner's proposals: each in words, and all of them drawn side by side.

import { button, count, sentence } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { question } from "../question.js";
import { place, regionOf } from "../regions.js";
import { chipRow } from "./chips.js";

/** @import { Picture } from "../pictures.js" */
/** @import { BoardPart, ProposedValue, ProposedWay, TuneRequest } from "../types.js" */

/** @param {TuneRequest} request @param {ProposedWay} way */
export function verdict({ kind }, { is_met, changes, targets }) {
  const verdicts = new Set(targets.flatMap(({ cells }) => cells.map(({ verdict }) => verdict)));
  const misses = verdicts.has("too_close_to_call") && !verdicts.has("missed") ? "may miss" : "misses";
  const edits = count(changes.length, "edit");
  if (kind === "compose")
    return is_met ? "This new side meets every target." : `This is the nearest that was found. It ${misses} a target.`;
  if (kind === "head_start") {
    if (changes.length === 0) return "That player needs no head start.";
    return is_met ? "This head start makes it a fair game." : "This head start comes nearest to a fair game.";
  }
  if (changes.length === 0)
    return is_met ? "This side meets every target as it is." : "No edit brings this side closer to its targets.";
  return is_met
    ? `With ${edits}, this side meets every target.`
    : `With ${edits}, this side comes closer, but ${misses} a target.`;
}

/** @param {ProposedWay} way */
export function drawbacks({ drawbacks }) {
  const items = drawbacks.map((drawback) => h("li", null, sentence(drawback)));
  return items.length > 0 && h("div", { class: "drawbacks" }, h("b", null, "Mind that"), h("ul", null, items));
}

/** @param {ProposedWay} way @param {(part: BoardPart) => unknown} [lock] Without it, the list is brief. */
export function changeList({ changes }, lock) {
  const shown = (/** @type {ProposedValue} */ value) =>
    typeof value === "string" ? h("b", null, value) : chipRow(value);
  const items = changes.map(({ part, place, old, new: proposed, effect }) => {
    const words = h(
      "div",
      null,
      h("strong", null, place),
      h("p", { class: "row" }, old.length > 0 && [shown(old), icon("right")], shown(proposed)),
      lock && h("small", null, sentence(effect)),
    );
    // A rate has no lock of its own.
    if (!lock || !part || !("track" in part)) return h("li", null, words);
    const label = `Lock this ${part.kind === "box" ? "box" : "track"}, and tune again`;
    return h(
      "li",
      null,
      words,
      button(label, () => lock(part), { icon: "lock", iconOnly: true }),
    );
  });
  return h("ol", { class: "proposed-changes" }, items);
}

/** The board as it would print, with the changes ringed. @param {ProposedWay} way @param {Picture | undefined} picture */
export function drawnWay({ changes }, picture) {
  const board = picture?.board;
  if (!board) return null;
  const rings = changes.map(({ part }, index) => {
    const region = part && regionOf(board, part);
    return region && h("span", { class: "mark proposed", style: place(board, region) }, h("span", null, index + 1));
  });
  const style = { aspectRatio: String(board.width / board.height) };
  return h("span", { class: "drawn-way", style }, h("img", { src: picture.address, alt: "" }), rings);
}

/**
 * Resolves with the way that is accepted, if any.
 * @param {TuneRequest} request @param {ProposedWay[]} ways @param {Picture[]} pictures
 */
export async function compare(request, ways, pictures) {
  const columns = ways.map((way, index) => {
    const accept = button(`Accept proposal ${index + 1}`, () => accept.closest("dialog")?.close(String(index)), {
      icon: "check",
      class: "primary",
    });
    const words = h("p", null, verdict(request, way));
    return h("section", null, drawnWay(way, pictures[index]), accept, words, drawbacks(way), changeList(way));
  });
  const answer = await question("Proposals", h("div", { class: "ways" }, columns), []);
  return answer === undefined ? undefined : Number(answer);
}
