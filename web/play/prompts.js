// What is asked in the middle of the pool: who sits at the table, what to convert, and what to do at the end.

import { button } from "../controls.js";
import { classes, h } from "../dom.js";
import { download } from "../download.js";
import { dieFace, dieName } from "./dice.js";
import { levelChips } from "./table.js";

/** @import { DieLook, DieView, GameResult, Seating, TableArt, TableChoice, TableChoices } from "./types.js" */
/** @typedef {(key: string) => string} Say Gives a phrase of `[play_page]`, in the design's language. */

/** @param {Say} say @param {TableChoices} choices @param {Seating} chosen @param {(changes: Partial<Seating>) => void} change */
export function setupForm(say, choices, chosen, change) {
  /** @type {(name: string, value: unknown, options: TableChoice[], choose: (value: string) => Partial<Seating>) => Node} */
  const field = (name, value, options, choose) => {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => change(choose(target.value));
    const list = options.map(({ value, label }) => h("option", { key: value, value }, label));
    return h("label", { key: name }, say(name), h("select", { name, value: value ?? "", onchange }, list));
  };
  return h(
    "div",
    { class: "play-setup" },
    field("side", chosen.side, choices.sides, (side) => ({ side: Number(side) })),
    field("against", chosen.bots, choices.bots, (bots) => ({ bots: Number(bots) })),
    chosen.bots > 0 && [
      field("strategy", chosen.strategy, choices.strategies, (name) => ({ strategy: name || null })),
      field("speed", chosen.speed, choices.speeds, (speed) => ({ speed })),
    ],
    choices.head_starts.length > 1 &&
      field("head_start", chosen.head_start, choices.head_starts, (name) => ({ head_start: name || null })),
  );
}

/** @param {Say} say @param {() => void} pass */
export function conversionPanel(say, pass) {
  return [h("h2", null, say("convert")), button(say("pass"), pass, { id: "pass" })];
}

/** @param {Say} say @param {DieView[]} dice @param {DieLook[]} looks @param {(choice: number) => void} choose @param {() => void} back */
export function diePanel(say, dice, looks, choose, back) {
  const choices = dice.map((die, choice) => {
    const name = dieName(die, looks);
    const props = { type: "button", key: name, "aria-label": name, onclick: () => choose(choice) };
    return h("button", props, dieFace(die, looks));
  });
  return [h("h2", null, say("which_die")), h("div", { class: "play-choices" }, choices), button(say("back"), back)];
}

/** @param {Say} say @param {GameResult} result @param {TableArt} art @param {() => void} again */
export function ending(say, result, { looks, medal }, again) {
  const counts = /** @type {const} */ (["short", "taken", "misplaced", "converted"]);
  const headings = ["player", "levels", ...counts].map((key) => h("th", { scope: "col" }, say(key)));
  const rows = result.rows.map((row) =>
    h(
      "tr",
      { class: classes(row.won && "winner") },
      h("th", { scope: "row" }, row.name, row.won && h("img", { src: medal, alt: say("winner") })),
      h("td", null, h("span", { class: "play-levels" }, levelChips(row.levels, looks))),
      counts.map((count) => h("td", null, row[count])),
    ),
  );
  const saveLog = () => download(result.log_name, new Blob([result.log], { type: "application/jsonl" }));
  return h(
    "div",
    { key: "ending", class: classes("play-ending", result.you_won && "won") },
    h("div", { role: "alert" }, h("h2", null, result.headline), h("p", null, result.reason)),
    h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
    h(
      "div",
      { class: "row" },
      button(say("again"), again, { class: "primary", id: "again" }),
      button(say("save_log"), saveLog, { icon: "download", id: "save-log" }),
    ),
  );
}
