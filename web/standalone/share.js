// A copy of this page with a design inside it.

import { pristine } from "./bytes.js";

/** @import { Project } from "./types.js" */
/** @typedef {{id: string, project: Project}} Shared */

/** What this page was shared with, if it is such a copy. @returns {Shared | undefined} */
export function sharedDesign() {
  const json = pristine.querySelector("#shared")?.textContent;
  return json ? JSON.parse(json) : undefined;
}

/** @param {string} title @param {Project} project */
export function sharedPage(title, project) {
  const page = /** @type {HTMLElement} */ (pristine.cloneNode(true));
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  // With no "<" in it, nothing in the project can end its element.
  page.querySelector("#shared")?.replaceChildren(JSON.stringify({ id, project }).replaceAll("<", "\\u003c"));
  page.querySelector("title")?.replaceChildren(title);
  return new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" });
}
