// The inspector of a track.

import { button, capitalized } from "../controls.js";
import { field, group } from "./fields.js";
import { trackPath, valueAt } from "./paths.js";
import { LOCKED } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { SideOutline } from "../types.js" */

/** @param {Editor} editor @param {SideOutline} side @param {number} track */
export function trackForm(editor, side, track) {
  if (!side.tracks[track]) return null;
  const path = trackPath(editor.store.side, track);
  const move = (/** @type {"left" | "right"} */ way, /** @type {number} */ to) => {
    const act = async () => {
      if (await editor.edit({ kind: "move", path, to })) editor.set({ selected: { kind: "label", track: to } });
    };
    return button(capitalized(way), act, { icon: way, disabled: !side.tracks[to] });
  };
  const hasPicture = valueAt(editor.store.state, [...path, "picture"]) !== undefined;
  return [
    field(editor, [...path, "label"], { label: "Invention", isFirst: true }),
    !hasPicture && field(editor, [...path, "emblem"], { label: "Drawing", absent: "Automatic" }),
    field(editor, [...path, "picture"]),
    group("Move", move("left", track - 1), move("right", track + 1)),
    field(editor, [...path, "locked"], LOCKED),
  ];
}
