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

/** @param {string} base64 @param {string} type */
export function blobOf(base64, type) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes], { type });
}

/** Has the core make files, and downloads them. @param {Connection} connection @param {ExportKind} kind */
export async function exportFiles(connection, kind) {
  const made = await work(connection, "export", kind);
  for (const { name, base64 } of made.files) download(name, blobOf(base64, "application/octet-stream"));
  return made;
}

/** @param {Connection} connection @param {"pdf"} kind */
export const exportFile = (connection, kind) => exportFiles(connection, { kind });
