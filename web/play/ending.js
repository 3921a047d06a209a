// Who won and why, and what to do next.

import { button } from "../controls.js";
import { classes, h } from "../dom.js";
import { levelChips } from "./table.js";

/** @import { DieLook, GameResult } from "./types.js" */

/**
 * @param {GameResult} result
 * @param {DieLook[]} looks
 * @param {{again(): void, saveLog(): void, edit(): void}} actions
 */
export function ending(result, looks, { again, saveLog, edit }) {
  const headings = ["Player", "Levels", "Dice", "Misplaced", "Converted"].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const rows = result.rows.map(({ name, won, levels, taken, misplaced, converted }) =>
    h(
      "tr",
      { class: classes(won && "winner") },
      h("th", { scope: "row" }, name, won && h("span", { role: "img", "aria-label": "winner" }, " ★")),
      h("td", null, h("span", { class: "play-levels" }, levelChips(levels, looks))),
      [taken, misplaced, converted].map((number) => h("td", null, number)),
    ),
  );
  return h(
    "div",
    { key: "ending", class: classes("play-ending", result.you_won && "won") },
    h("div", { role: "alert" }, h("h2", null, result.headline), h("p", null, result.reason)),
    h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
    h(
      "div",
      { class: "row" },
      button("Play again", again, { class: "primary", id: "again" }),
      button("Save the log", saveLog, { icon: "download", id: "save-log" }),
      button("Edit the design", edit, { icon: "pencil", id: "back-to-edit" }),
    ),
  );
}
