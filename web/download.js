// Hands files to the user.

import { work } from "./connection.js";
import { h } from "./dom.js";

/** @import { Connection } from "./connection.js" */
/** @import { ExportKind } from "./types.js" */

/** A browser that asks where to save reads the file only afterward. */
const KEEP_MS = 10 * 60 * 1000;

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const address = URL.createObjectURL(blob);
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEEP_MS);
}

/** Has the core make a file, and downloads it. @param {Connection} connection @param {ExportKind} kind */
export async function exportFile(connection, kind) {
  const file = await work(connection, "export", kind);
  const bytes = Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
  download(file.name, new Blob([bytes], { type: file.media_type }));
  return file;
}
