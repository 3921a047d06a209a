// Asks what a new side should be like, or who needs a head start, and starts the search for it.

import { Refusal } from "../connection.js";
import { h } from "../dom.js";
import { playerCounts } from "../figures/targets.js";
import { form } from "../question.js";
import { startSearch } from "./tune.js";

/** @import { Editor } from "./editor.js" */
/** @import { Child } from "../dom.js" */
/** @import { TrackStyle, TuneRequest } from "../types.js" */

/** In the order in which the tracks first have them. @type {Record<TrackStyle, string>} */
const STYLES = {
  quantity: "Sheer quantity",
  runs: "Runs, such as 2, 3, 4",
  equal: "Equal faces",
  mixed: "Mixed colors",
  faces: "Exact faces, such as 6, 6",
};

/** @param {string} label @param {Child} control */
const field = (label, control) => h("label", null, h("b", null, label), control);

/** @param {string} stem @param {string[]} taken @returns {string} */
function freeName(stem, taken, number = 1) {
  const name = number > 1 ? `${stem} ${number}` : stem;
  return taken.some((other) => other.toUpperCase() === name.toUpperCase()) ? freeName(stem, taken, number + 1) : name;
}

/**
 * The dialog stays, with all that was typed, until the search is under way.
 * @param {Editor} editor @param {[title: string, fields: Child, label: string]} dialog
 * @param {(values: FormData) => TuneRequest} read
 */
async function askAndSearch(editor, dialog, read) {
  const isBegun = await form(...dialog, async (values) => {
    const refusal = await startSearch(editor, read(values));
    if (refusal) throw new Refusal(refusal);
  });
  if (isBegun) editor.set({ focusNext: "#cancel-tuning" });
}

/** @param {Editor} editor */
export function startComposing(editor) {
  const taken = editor.store.state.sides.map(({ name }) => name);
  const tracks = ["Red", "Green", "Blue", "Yellow"].map((color, track) => {
    const styles = Object.entries(STYLES).map(([value, label], index) =>
      h("option", { value, selected: index === track && track < 3 }, label),
    );
    const none = track === 3 && h("option", { value: "", selected: true }, "No yellow track");
    return h(
      "div",
      { class: "brief-row" },
      field(`${color} track`, h("select", { name: "style" }, none, styles)),
      field("Boxes", h("input", { type: "number", name: "boxes", min: 1, max: 10, required: true, value: 5 })),
    );
  });
  const fields = [
    h("p", null, "Bots try tidy sides until one meets your targets. One track of three wins, or two of four."),
    field("Name", h("input", { type: "text", name: "name", required: true, value: freeName("Garage", taken) })),
    tracks,
  ];
  return askAndSearch(editor, ["Compose a side", fields, "Compose"], (values) => {
    const styles = /** @type {TrackStyle[]} */ (values.getAll("style").filter(Boolean));
    const boxes = values.getAll("boxes").slice(0, styles.length).map(Number);
    return { kind: "compose", brief: { name: String(values.get("name")), styles, boxes } };
  });
}

/** @param {Editor} editor */
export function findHeadStart(editor) {
  const { side, state } = editor.store;
  const counts = playerCounts(state.players).filter((players) => players > 1);
  const seconds = { type: "number", name: "seconds", min: 0.1, max: 60, step: 0.1, required: true, value: 3 };
  const fields = [
    h(
      "p",
      null,
      "Bots find the start that gives one slower player a fair share of wins. It replaces any of that name.",
    ),
    field("Name", h("input", { type: "text", name: "name", required: true, value: "Apprentice" })),
    field(
      "Players",
      h(
        "select",
        { name: "players" },
        counts.map((players) => h("option", null, players)),
      ),
    ),
    field("Seconds that the slower player takes for a die", h("input", seconds)),
    h("small", null, "The others play at the pace that is under Settings."),
  ];
  return askAndSearch(editor, ["Find a head start", fields, "Find it"], (values) => {
    const [players, seconds_per_die] = [Number(values.get("players")), Number(values.get("seconds"))];
    return { kind: "head_start", side, name: String(values.get("name")), players, seconds_per_die };
  });
}
