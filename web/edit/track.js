// The inspector of a track.

import { button, capitalized } from "../controls.js";
import { field, group } from "./fields.js";
import { trackPath, valueAt } from "./paths.js";

/** @import { Bench } from "./bench.js" */
/** @import { SideOutline } from "../types.js" */

/** @param {Bench} bench @param {SideOutline} side @param {number} track */
export function trackForm(bench, side, track) {
  if (!side.tracks[track]) return null;
  const path = trackPath(bench.store.side, track);
  const move = (/** @type {"left" | "right"} */ way, /** @type {number} */ to) => {
    const act = async () => {
      if (await bench.edit("Move a track", { op: "move", path, to }))
        bench.set({ selected: { kind: "label", track: to } });
    };
    return button(capitalized(way), act, { icon: way, disabled: !side.tracks[to] });
  };
  const hasPicture = valueAt(bench.store.state, [...path, "picture"]) !== undefined;
  return [
    field(bench, [...path, "label"], "Invention", { isFirst: true }),
    !hasPicture && field(bench, [...path, "emblem"], "Drawing", { absent: "Automatic" }),
    group("Move", move("left", track - 1), move("right", track + 1)),
    field(bench, [...path, "locked"], "Locked: Tune leaves it alone"),
  ];
}
