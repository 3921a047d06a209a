// The files that the core makes of a design.

import { exportFile } from "./download.js";

/** @import { HostAction } from "./connection.js" */
/** @import { Store } from "./store.js" */
/** @import { ExportKind } from "./types.js" */

/** @type {{ kind: ExportKind, label: string, hint: string }[]} */
const EXPORTS = [
  { kind: "pdf", label: "Print and play", hint: "The rules and boards, as one PDF" },
  { kind: "release", label: "Release", hint: "Every file to upload to BoardGameGeek, in a zip" },
  { kind: "pitch", label: "Pitch", hint: "A sell sheet, a packet and pictures for publishers, in a zip" },
];

/** The first is the PDF. @param {Store} store @returns {HostAction[]} */
export function exportActions(store) {
  /** @param {ExportKind} kind */
  async function run(kind) {
    store.say({ notice: { message: "Making the file", help: "it downloads when it is ready" }, mood: "good" });
    const { name, notes } = await exportFile(store.connection, kind);
    store.say({ notice: { message: `Downloaded ${name}`, help: notes.join(" ") }, mood: "good" });
  }
  return EXPORTS.map(({ kind, label, hint }) => ({ label, hint, run: () => run(kind) }));
}
