// Bytes as base64, and the parts that build.sh packs into the page.

import { blobOf } from "../download.js";

/** @param {Blob} blob @returns {Promise<string>} */
export function encoded(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob.slice());
  });
}

/** The page as it was before it was run. */
export const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @param {"core" | "worker" | "licenses"} part */
export function unpacked(part) {
  const gzip = blobOf(pristine.querySelector(`#${part}`)?.textContent ?? "", "application/gzip");
  return new Response(gzip.stream().pipeThrough(new DecompressionStream("gzip")));
}
