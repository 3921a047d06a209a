// Each target's verdict at every player count, with what was measured.

import { capitalized, count } from "../controls.js";
import { classes, h } from "../dom.js";
import { icon } from "../icons.js";

/** @import { TargetCell, TargetRow } from "../types.js" */

/** @type {Record<TargetCell["verdict"], { mood: string, words: string }>} */
const VERDICTS = {
  met: { mood: "good", words: "met" },
  too_close_to_call: { mood: "warning", words: "too close to call" },
  missed: { mood: "error", words: "missed" },
};

/** @param {[number, number]} range The fewest and the most. */
export function playerCounts([fewest, most]) {
  return Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
}

/** @param {TargetRow[]} targets @param {[number, number]} range @param {number} chosen The player count in view. */
export function targetTable(targets, range, chosen) {
  const counts = playerCounts(range);
  const column = (/** @type {number} */ players) => classes(players === chosen && "chosen");
  const rows = targets.map(({ label, cells }) => {
    const cellAt = (/** @type {number} */ players) => cells.find((cell) => cell.players === players);
    const missedElsewhere = cells.filter(({ players, verdict }) => players !== chosen && verdict === "missed");
    const notes = [cellAt(chosen), ...missedElsewhere].map((cell) => cell && measured(cell, chosen));
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, capitalized(label), notes),
      counts.map((players) => h("td", { class: column(players) }, badge(cellAt(players)))),
    );
  });
  const heads = counts.map((players) => h("th", { scope: "col", class: column(players) }, players));
  return h(
    "table",
    { class: "targets" },
    h("thead", null, h("tr", null, h("th", null, "Players"), heads)),
    h("tbody", null, rows),
  );
}

/** @param {TargetCell} cell @param {number} chosen */
function measured({ players, verdict, measured }, chosen) {
  const words = players === chosen ? capitalized(measured) : `With ${count(players, "player")}, ${measured}`;
  return h("small", { class: classes(verdict === "missed" && "missed") }, words);
}

/** @param {TargetCell | undefined} cell */
function badge(cell) {
  if (!cell) return null;
  const { mood, words } = VERDICTS[cell.verdict];
  const sign = cell.verdict === "too_close_to_call" ? "?" : icon(cell.verdict === "met" ? "check" : "close");
  const title = `${capitalized(words)}: ${cell.measured}`;
  return h("span", { class: `verdict ${mood}`, role: "img", title, "aria-label": title }, sign);
}
