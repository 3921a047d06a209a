// The inspectors of a contribution and of the scrap rates.

import { button, capitalized, stepper } from "../controls.js";
import { classes, h } from "../dom.js";
import { chip } from "./chips.js";
import { sidePath, valueAt } from "./paths.js";
import { levelName } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { DiceCount, SideOutline } from "../types.js" */

/**
 * How many dice of each color in play.
 * @param {SideOutline} side
 * @param {DiceCount} dice
 * @param {(dice: DiceCount) => unknown} save
 * @param {string} [own] The color whose count gets the focus.
 */
export function diceCounts(side, dice, save, own) {
  const rows = side.tracks.map(({ color }) => {
    const set = (/** @type {number} */ number) => save({ ...dice, [color]: number });
    const counter = stepper(
      `${capitalized(color)} dice`,
      dice[color] ?? 0,
      { min: 0, max: Number.POSITIVE_INFINITY },
      set,
    );
    if (color === own) counter.lastElementChild?.toggleAttribute("data-first");
    return h("li", null, chip({ color, faces: [] }), h("span", null, capitalized(color)), counter);
  });
  return h("ul", { class: "counts" }, rows);
}

/** @param {Editor} editor @param {SideOutline} side @param {number} track @param {number} level */
export function contributionForm(editor, side, track, level) {
  const outline = side.tracks[track];
  const dice = outline?.contributions[level];
  if (!dice) return null;
  const { store } = editor;
  return [
    h("p", { class: "quiet" }, "The dice that this worker adds to the roll while it stands here."),
    diceCounts(
      side,
      dice,
      (dice) => store.act({ kind: "contribution", side: store.side, track, level, dice }),
      outline.color,
    ),
  ];
}

/** @param {Editor} editor @param {SideOutline} side @param {number} chosen */
export function rateForm(editor, side, chosen) {
  const takes = editor.store.fields.get("side.scrap_rate")?.input;
  if (takes?.kind !== "number") return null;
  const path = [...sidePath(editor.store.side), "scrap_rate"];
  const listed = valueAt(editor.store.state, path);
  const rows = side.scrap_rates.map((rate, level) => {
    const set = (/** @type {number} */ rate) => editor.put([...path, level], rate);
    const counter = stepper(`Rate at ${levelName(level)}`, rate, takes, set);
    if (level === chosen) counter.lastElementChild?.toggleAttribute("data-first");
    return h(
      "li",
      { class: classes(level === chosen && "chosen") },
      h("span", null, capitalized(levelName(level))),
      counter,
    );
  });
  return [
    h("p", { class: "quiet" }, "The scrap paid for one die, by where the player’s lowest worker stands."),
    h("ul", { class: "counts" }, rows.reverse()),
    Array.isArray(listed) &&
      listed.length > 1 &&
      button(`Drop the rate from ${levelName(listed.length - 1)}`, () => editor.put(path, listed.slice(0, -1)), {
        id: "drop-rate",
        icon: "trash",
      }),
  ];
}
