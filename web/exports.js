// What the Files menu offers: all that the command line writes.

import { h } from "./dom.js";
import { exportFiles } from "./download.js";
import { form } from "./question.js";

/** @import { HostAction } from "./connection.js" */
/** @import { Store } from "./store.js" */
/** @import { ExportKind } from "./types.js" */

const SAVES = [
  ["Windows", "Documents\\My Games\\Tabletop Simulator\\Saves"],
  ["macOS", "~/Library/Tabletop Simulator/Saves"],
  ["Linux", "~/.local/share/Tabletop Simulator/Saves"],
];

/** The PDF is first. @param {Store} store @returns {HostAction[]} */
export function exportActions(store) {
  const of = (/** @type {ExportKind} */ kind) => () => deliver(store, kind);
  return [
    { label: "Print and play", hint: "The rules and boards, as one PDF", run: of({ kind: "pdf" }) },
    { label: "Release", hint: "Every file to upload to BoardGameGeek", run: of({ kind: "release" }) },
    {
      label: "Pitch",
      hint: "A sell sheet, a packet and pictures for publishers",
      run: of({ kind: "pitch", balance: false }),
    },
    { label: "Spreadsheet", hint: "A row for each box, to edit and drop back here", run: of({ kind: "spreadsheet" }) },
    { label: "Tabletop Simulator", hint: "A save and its pictures, to play online", run: () => askForTabletop(store) },
    { label: "More files", hint: "One side, a feedback sheet, pictures, the figures", run: () => askForMore(store) },
  ];
}

/** Has the files made, downloads them, and says so. @param {Store} store @param {ExportKind} kind */
export async function deliver(store, kind) {
  store.say({ notice: { message: "Making the file", help: "it downloads when it is ready" }, mood: "good" });
  const made = exportFiles(store.connection, kind);
  const { files, notes } = await made.finally(() => store.say(null));
  const names = new Intl.ListFormat("en").format(files.map(({ name }) => name));
  store.say({ notice: { message: `Look for ${names} among your downloads`, help: notes.join(" ") }, mood: "good" });
}

/** @param {Store} store */
async function askForTabletop(store) {
  const fields = [
    h("p", null, "You get a zip with a save and its pictures. The save has to know where the pictures will be."),
    h(
      "label",
      null,
      h("b", null, "The pictures’ folder"),
      h("input", { type: "text", name: "folder", required: true, spellcheck: "false", autocapitalize: "off" }),
      h("small", null, "The address of a folder on the web, or the full path of the one where you will unzip them."),
    ),
    h("p", null, "Then copy the .json file into the game’s Saves folder:"),
    h(
      "ul",
      { class: "quiet" },
      SAVES.map(([system, path]) => h("li", null, `${system}: `, h("code", null, path))),
    ),
  ];
  await form("Tabletop Simulator", fields, "Download", (values) =>
    deliver(store, { kind: "tabletop", folder: String(values.get("folder")) }),
  );
}

/** @param {Store} store */
async function askForMore(store) {
  /** @typedef {[label: string, hint: string, kind: ExportKind]} Choice */
  /** @type {(side: { name: string }) => Choice} */
  const alone = ({ name }) => [`${name} alone`, "To reprint one side", { kind: "side", name }];
  /** @type {Choice[]} */
  const choices = [
    ["For a playtest", "The PDF, with a sheet on which the table records its games", { kind: "playtest" }],
    ...store.state.sides.map(alone),
    ["Pictures", "Every page as an SVG and a PNG", { kind: "pictures" }],
    ["Pitch with balance", "Its packet has a page of simulated figures", { kind: "pitch", balance: true }],
    ["Simulation report", "Every figure, as JSON. It takes a while", { kind: "report" }],
    ["Simulated games", "Every move of some games between bots, as lines of JSON", { kind: "log" }],
  ];
  const fields = choices.map(([label, hint], index) =>
    h(
      "label",
      { class: "tick" },
      h("input", { type: "radio", name: "choice", value: index, checked: index === 0 }),
      h("span", null, h("b", null, label), h("small", null, hint)),
    ),
  );
  await form("More files", fields, "Download", (values) =>
    deliver(store, /** @type {Choice} */ (choices[Number(values.get("choice"))])[2]),
  );
}
