// The inspector of a side.

import { button, capitalized } from "../controls.js";
import { h } from "../dom.js";
import { field, group } from "./fields.js";
import { setting, sidePath } from "./paths.js";
import { targetFields } from "./settings.js";

/** @import { Bench } from "./bench.js" */
/** @import { BoardPart, SideOutline } from "../types.js" */

/** A copy of the side in view is the quickest start for a new one. @param {Bench} bench */
export async function addSide(bench) {
  const { side, state } = bench.store;
  let number = state.sides.length + 1;
  while (state.sides.some(({ name }) => name.toLowerCase() === `side ${number}`)) number += 1;
  const rename = setting([...sidePath(side + 1), "name"], `Side ${number}`);
  if (!(await bench.edit("Add a side", { op: "duplicate", path: sidePath(side) }, rename))) return;
  bench.turnTo(side + 1);
  bench.select({ kind: "side_name" });
}

/** @param {Bench} bench @param {SideOutline} side @param {BoardPart} clicked */
export function sideForm(bench, side, clicked) {
  const { store } = bench;
  const path = sidePath(store.side);
  const color = side.optional_track;
  const hasIt = side.tracks.some((track) => track.color === color);
  const toggleTrack = () => store.act({ type: "toggle_track", side: store.side });
  return [
    field(bench, [...path, "name"], "Name", { isFirst: clicked.kind !== "round" }),
    field(bench, [...path, "tracks_to_win"], "Inventions to win", { max: side.tracks.length }),
    field(bench, [...path, "solo_rounds"], "Rounds in a solo game", {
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
    arrangement(bench),
    h(
      "details",
      null,
      h("summary", null, "This side’s own targets"),
      h("div", { class: "form" }, targetFields(bench, [...path, "targets"], "–")),
    ),
    field(bench, [...path, "locked"], "Locked: Tune leaves it alone"),
  ];
}

/** @param {Bench} bench */
function arrangement(bench) {
  const { store } = bench;
  const { sides } = store.state;
  const path = sidePath(store.side);
  const move = (/** @type {"left" | "right"} */ way, /** @type {number} */ to) => {
    const act = async () => (await bench.edit("Move a side", { op: "move", path, to })) && store.look({ side: to });
    return button(capitalized(way), act, { id: `side-${way}`, icon: way, disabled: !sides[to] });
  };
  const remove = async () => (await bench.edit("Remove a side", { op: "remove", path })) && bench.deselect();
  return [
    group("Order", move("left", store.side - 1), move("right", store.side + 1)),
    group(
      "Side",
      button("Copy", () => addSide(bench), { icon: "copy" }),
      button("Remove", remove, { id: "remove-side", icon: "trash", disabled: sides.length === 1 }),
    ),
  ];
}
