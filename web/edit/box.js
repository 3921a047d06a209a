// The inspector of a box.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { field, group } from "./fields.js";
import { diceCounts } from "./numbers.js";
import { boxPath, valueAt } from "./paths.js";
import { slotControls } from "./slots.js";
import { LOCKED } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Edit, SideOutline } from "../types.js" */

/** @param {Editor} editor @param {SideOutline} side @param {number} track @param {number} stage @param {number} slot */
export function boxForm(editor, side, track, stage, slot) {
  const { store } = editor;
  const box = side.tracks[track]?.boxes[stage];
  if (!box) return null;
  const path = boxPath(store.side, track, stage);
  const choose = (/** @type {number} */ slot) => editor.set({ selected: { kind: "slot", track, stage, slot } });
  const slots =
    box.slots &&
    slotControls({
      slots: box.slots,
      chosen: Math.min(slot, box.slots.length - 1),
      hasRoom: box.has_room,
      colors: side.tracks.map(({ color }) => color),
      addsFaces: editor.addsFaces,
      setAddsFaces: (addsFaces) => editor.set({ addsFaces }),
      choose,
      async change(slot, change, next = slot) {
        const { selected } = editor;
        const isDone = await store.act({ kind: "slot", side: store.side, track, stage, slot, change });
        if (isDone && editor.selected === selected) choose(next);
        return isDone;
      },
    });
  /** Up each track in turn. @param {"dice" | "name"} key */
  const moveOn = (key) => (/** @type {KeyboardEvent} */ event) => {
    const boxes = side.tracks.flatMap(({ boxes }, track) => boxes.map((_, stage) => ({ track, stage })));
    const next = boxes[boxes.findIndex((it) => it.track === track && it.stage === stage) + (event.shiftKey ? -1 : 1)];
    if (next) editor.reveal([...boxPath(store.side, next.track, next.stage), key]);
  };
  const hint = "Type G4 G5 or R=R, then Enter for the next box.";
  const isFirst = !slots || editor.selected?.kind === "box";
  const hasBonus = valueAt(store.state, [...path, "bonus"]) !== undefined;
  return [
    field(editor, [...path, "dice"], { hint, isFirst, isCode: true, onEnter: moveOn("dice") }),
    slots,
    h("hr"),
    field(editor, [...path, "name"], { absent: "No name", onEnter: moveOn("name") }),
    arrangement(editor, side, track, stage),
    h(
      "details",
      editor.selected?.kind === "bonus" ? { open: true } : null,
      h("summary", null, hasBonus ? "Bonus dice" : "Bonus dice: none"),
      h("p", { class: "quiet" }, "Climbing this box puts these in the player’s scrapyards."),
      diceCounts(side, box.bonus, (dice) => store.act({ kind: "dice", path: [...path, "bonus"], dice })),
    ),
    field(editor, [...path, "locked"], LOCKED),
  ];
}

/** @param {Editor} editor @param {SideOutline} outline @param {number} track @param {number} stage */
function arrangement(editor, { tracks }, track, stage) {
  const { side } = editor.store;
  const height = tracks[track]?.boxes.length ?? 0;
  /** @param {Edit} edit @param {number} next */
  const rearrange = (edit, next) => async () => {
    if (await editor.edit(edit)) editor.set({ selected: { kind: "box", track, stage: next } });
  };
  const move = (/** @type {"up" | "down"} */ way, /** @type {number} */ to) =>
    button(`Move ${way}`, rearrange({ kind: "move", path: boxPath(side, track, stage), to }, to), {
      id: `box-${way}`,
      icon: way,
      iconOnly: true,
      disabled: to < 0 || to >= height,
    });
  const [above, below] = [stage + 1, Math.max(0, stage - 1)];
  /** @param {"box" | "row"} what @param {typeof tracks} within @param {string} title */
  const addAndRemove = (what, within, title) => [
    button("Add above", rearrange({ kind: `add_${what}`, side, track, at: above }, above), {
      id: `add-${what}`,
      icon: "plus",
      title,
      disabled: within.some(({ has_room }) => !has_room),
    }),
    button(`Remove this ${what}`, rearrange({ kind: `remove_${what}`, side, track, at: stage }, below), {
      id: `remove-${what}`,
      icon: "trash",
      iconOnly: true,
      disabled: within.some(({ boxes }) => boxes.length === 1),
    }),
  ];
  const row = tracks.filter(({ boxes }) => boxes.length > stage);
  return [
    group(
      "Box",
      addAndRemove("box", tracks.slice(track, track + 1), "On this track alone"),
      move("up", above),
      move("down", stage - 1),
    ),
    group("Row", addAndRemove("row", row, "On every track that is this tall")),
  ];
}
