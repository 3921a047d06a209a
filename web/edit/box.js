// The inspector of a box.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { field, group } from "./fields.js";
import { diceCounts } from "./numbers.js";
import { boxPath, valueAt } from "./paths.js";
import { slotControls } from "./slots.js";

/** @import { Bench } from "./bench.js" */
/** @import { SideOutline } from "../types.js" */

/** @param {Bench} bench @param {SideOutline} side @param {number} track @param {number} stage @param {number} slot */
export function boxForm(bench, side, track, stage, slot) {
  const { store } = bench;
  const box = side.tracks[track]?.boxes[stage];
  if (!box) return null;
  const path = boxPath(store.side, track, stage);
  const choose = (/** @type {number} */ slot) => bench.set({ selected: { kind: "slot", track, stage, slot } });
  const slots =
    box.slots &&
    slotControls({
      slots: box.slots,
      chosen: Math.min(slot, box.slots.length - 1),
      hasRoom: box.has_room,
      colors: side.tracks.map(({ color }) => color),
      choose,
      async change(label, slot, change, next = slot) {
        const isDone = await store.act({ type: "slot", label, side: store.side, track, stage, slot, change });
        const { selected } = bench;
        if (isDone && selected && !(selected.kind === "slot" && selected.slot === next)) choose(next);
        return isDone;
      },
    });
  const hasBonus = valueAt(store.state, [...path, "bonus"]) !== undefined;
  return [
    slots ?? field(bench, [...path, "dice"], "Slots", { isFirst: true }),
    h("hr"),
    field(bench, [...path, "name"], "Name", { absent: "No name" }),
    arrangement(bench, side, track, stage),
    h(
      "details",
      bench.selected?.kind === "bonus" ? { open: true } : null,
      h("summary", null, hasBonus ? "Bonus dice" : "Bonus dice: none"),
      h("p", { class: "quiet" }, "Climbing this box puts these in the player’s scrapyards."),
      diceCounts(side, box.bonus, (dice) => store.act({ type: "bonus", side: store.side, track, stage, dice })),
    ),
    field(bench, [...path, "locked"], "Locked: Tune leaves it alone"),
  ];
}

/** Every track has as many boxes as the others, so boxes come and go by the row. @param {Bench} bench @param {SideOutline} side @param {number} track @param {number} stage */
function arrangement(bench, side, track, stage) {
  const { side: index } = bench.store;
  const height = side.tracks[track]?.boxes.length ?? 0;
  /** @param {string} label @param {import("../types.js").Edit} edit @param {number} next */
  async function rearrange(label, edit, next) {
    if (await bench.edit(label, edit)) bench.set({ selected: { kind: "box", track, stage: next } });
  }
  const move = (/** @type {"up" | "down"} */ way, /** @type {number} */ to) =>
    button(`Move ${way}`, () => rearrange("Move a box", { op: "move", path: boxPath(index, track, stage), to }, to), {
      id: `box-${way}`,
      icon: way,
      disabled: to < 0 || to >= height,
    });
  const add = () => rearrange("Add a row of boxes", { op: "add_row", side: index, at: stage + 1 }, stage + 1);
  const remove = () =>
    rearrange("Remove a row of boxes", { op: "remove_row", side: index, at: stage }, Math.max(0, stage - 1));
  const title = "Every track has the same number of boxes, so this changes them all";
  return [
    group("Box", move("up", stage + 1), move("down", stage - 1)),
    group(
      "Row",
      button("Add above", add, { id: "add-row", icon: "plus", title, disabled: !side.has_room }),
      button("Remove", remove, { id: "remove-row", icon: "trash", title, disabled: height === 1 }),
    ),
  ];
}
