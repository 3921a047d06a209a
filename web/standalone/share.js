// A copy of this page with a design inside it.

import { h } from "../dom.js";
import { pristine } from "./bytes.js";
import { newId } from "./library.js";

/** @import { Folder, SharedCopy } from "./types.js" */

const json = pristine.querySelector("#shared")?.textContent;
/** What this page was shared with, if it is such a copy. @type {{ id: string, project: Folder } | undefined} */
export const shared = json ? JSON.parse(json) : undefined;

/** @param {SharedCopy} copy */
export function sharedPage({ title, folder, pages }) {
  const page = /** @type {HTMLElement} */ (pristine.cloneNode(true));
  // With no "<" in it, nothing in the project can end its element.
  const project = JSON.stringify({ id: newId(), project: folder }).replaceAll("<", "\\u003c");
  page.querySelector("#shared")?.replaceChildren(project);
  page.querySelector("title")?.replaceChildren(title);
  const picture = (/** @type {string} */ png, /** @type {number} */ index) =>
    h("img", { src: `data:image/png;base64,${png}`, alt: `Page ${index + 1} of the rules and boards` });
  page.querySelector("noscript")?.replaceChildren(...pages.map(picture));
  return new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" });
}
