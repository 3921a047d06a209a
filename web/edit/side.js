// The inspector of a side.

import { button, capitalized } from "../controls.js";
import { h } from "../dom.js";
import { field, group, tableFields } from "./fields.js";
import { headStarts } from "./headstarts.js";
import { setting, sidePath } from "./paths.js";
import { LOCKED } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { BoardPart, SideOutline } from "../types.js" */

/** A copy of the side in view is the quickest start for a new one. @param {Editor} editor */
export async function addSide(editor) {
  const { side, state } = editor.store;
  let number = state.sides.length + 1;
  while (state.sides.some(({ name }) => name.toLowerCase() === `side ${number}`)) number += 1;
  const rename = setting([...sidePath(side + 1), "name"], `Side ${number}`);
  if (!(await editor.edit({ kind: "duplicate", path: sidePath(side) }, rename))) return;
  editor.turnTo(side + 1);
  editor.select({ kind: "side_name" });
}

/** @param {Editor} editor @param {SideOutline} side @param {BoardPart} clicked */
export function sideForm(editor, side, clicked) {
  const { store } = editor;
  const path = sidePath(store.side);
  const color = side.optional_track;
  const hasIt = side.tracks.some((track) => track.color === color);
  const toggleTrack = () => store.act({ kind: "toggle_track", side: store.side });
  return [
    field(editor, [...path, "name"], { isFirst: clicked.kind !== "round" }),
    field(editor, [...path, "tracks_to_win"], { max: side.tracks.length }),
    field(editor, [...path, "solo_rounds"], {
      absent: "None",
      isFirst: clicked.kind === "round",
    }),
    group(
      "Tracks",
      button(`${hasIt ? "Remove" : "Add"} ${color}`, toggleTrack, {
        id: "toggle-track",
        icon: hasIt ? "trash" : "plus",
      }),
    ),
    arrangement(editor),
    headStarts(editor, side),
    h(
      "details",
      null,
      h("summary", null, "This side’s own targets"),
      h("div", { class: "form" }, tableFields(editor, [...path, "targets"], { absent: "–" })),
    ),
    field(editor, [...path, "locked"], LOCKED),
  ];
}

/** @param {Editor} editor */
function arrangement(editor) {
  const { store } = editor;
  const { sides } = store.state;
  const path = sidePath(store.side);
  const move = (/** @type {"left" | "right"} */ way, /** @type {number} */ to) => {
    const act = async () => (await editor.edit({ kind: "move", path, to })) && store.look({ side: to });
    return button(capitalized(way), act, { id: `side-${way}`, icon: way, disabled: !sides[to] });
  };
  const remove = async () => (await editor.edit({ kind: "remove", path })) && editor.deselect();
  return [
    group("Order", move("left", store.side - 1), move("right", store.side + 1)),
    group(
      "Side",
      button("Copy", () => addSide(editor), { icon: "copy" }),
      button("Remove", remove, { id: "remove-side", icon: "trash", disabled: sides.length === 1 }),
    ),
  ];
}
