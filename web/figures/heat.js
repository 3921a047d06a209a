// The bottlenecks: a tag at the edge of each box, in one neutral hue, over none of its print.

import { classes, h } from "../dom.js";
import { place, regionOf } from "../regions.js";

/** @import { Bench } from "../edit/bench.js" */
/** @import { Board, Wait } from "../types.js" */

/** The style sheet has a shade for each. */
const SHADES = 4;

/** @param {Bench} bench @param {Board} board */
export function heatMap({ store, feed }, board) {
  const { figures } = feed;
  if (!figures || !store.view.heat) return null;
  const rounds = figures.waits.flat().map((wait) => wait?.rounds.value ?? 0);
  const longest = Math.max(1, ...rounds);
  const tags = figures.waits.flatMap((waits, track) =>
    waits.map((wait, stage) => {
      const box = regionOf(board, { kind: "box", track, stage });
      return box && wait && h("div", { id: `wait-${track}-${stage}`, style: place(board, box) }, tag(wait, longest));
    }),
  );
  return h("div", { key: "heat", class: classes("heat", !feed.isCurrent && "stale") }, tags);
}

/** @param {Wait} wait @param {number} longest */
function tag({ rounds, change }, longest) {
  const shade = Math.min(SHADES - 1, Math.floor(SHADES * (rounds.value / longest) ** 2));
  const title = `A worker waits ${rounds.value.toFixed(2)} ±${((rounds.high - rounds.low) / 2).toFixed(2)} rounds below this box`;
  const step = change !== null && h("small", null, `${change > 0 ? "+" : "−"}${Math.abs(change).toFixed(1)}`);
  return h("span", { class: `shade-${shade}`, title }, step, h("b", null, rounds.value.toFixed(1)));
}
