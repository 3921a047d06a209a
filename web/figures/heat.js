// The bottlenecks: a tag on each box, in one neutral hue, over none of its text.

import { cached, classes, h } from "../dom.js";
import { boxPath, valueAt } from "../edit/paths.js";
import { partKey, place, regionOf } from "../regions.js";

/** @import { Editor } from "../edit/editor.js" */
/** @import { Board, Figures, Wait } from "../types.js" */

/** The style sheet has a shade for each. */
const SHADES = 4;
/** About how wide a printed letter of a box's name is, and a tag, as shares of the height of the name's line. */
const LETTER = 0.45;
const TAG = 2.2;

/** @param {Editor} editor @param {Board} board */
export function heatMap({ store, feed }, board) {
  const { figures } = feed;
  if (!figures || !store.view.heat) return null;
  const props = { key: "heat", class: classes("heat", !feed.isCurrent && "stale") };
  return cached(props, [figures, board], () => tags(store, figures, board));
}

/** @param {Editor["store"]} store @param {Figures} figures @param {Board} board */
function tags(store, figures, board) {
  const longest = Math.max(1, ...figures.waits.flat().map((wait) => wait?.rounds.value ?? 0));
  return figures.waits.flatMap((waits, track) =>
    waits.map((wait, stage) => {
      if (!wait) return null;
      // At the end of the name's line, unless the name needs the room.
      const line = regionOf(board, { kind: "box_name", track, stage });
      const name = String(valueAt(store.state, [...boxPath(store.side, track, stage), "name"]) ?? "");
      const needed = name.length * LETTER + (wait.change === null ? TAG : 2 * TAG);
      const hasRoom = line && line.height > 0 && needed * line.height <= line.width;
      const region = hasRoom ? line : regionOf(board, { kind: "box", track, stage });
      const onclick = () => document.getElementById(partKey({ kind: "box", track, stage }))?.click();
      const props = region && { class: hasRoom ? "on-line" : "in-corner", style: place(board, region), onclick };
      return props && h("div", props, tag(wait, longest));
    }),
  );
}

/** @param {Wait} wait @param {number} longest */
function tag({ rounds, change }, longest) {
  const shade = Math.min(SHADES - 1, Math.floor(SHADES * (rounds.value / longest) ** 2));
  const title = `A worker waits ${rounds.value.toFixed(2)} ±${((rounds.high - rounds.low) / 2).toFixed(2)} rounds below this box`;
  const step = change !== null && h("small", null, `${change > 0 ? "+" : "−"}${Math.abs(change).toFixed(1)}`);
  return h("span", { class: `shade-${shade}`, title }, step, h("b", null, rounds.value.toFixed(1)));
}
