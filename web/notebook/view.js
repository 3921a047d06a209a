// The kept versions, and the games that were played with them.

/** @param {HTMLElement} _root @param {import("../store.js").Store} _store @returns {import("../app.js").View} */
export function mountNotebook(_root, _store) {
  return { changed() {}, leave() {} };
}
