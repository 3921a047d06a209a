// Offers the next version number.

/** @param {import("../store.js").Store} _store @returns {import("../dom.js").Child} */
export function versionBanner(_store) {
  return null;
}
