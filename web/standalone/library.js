// The list of projects in the browser's own storage. Each file is stored apart, so an edit writes only what it changed.

import { result, transact } from "../database.js";

/** @import { Folder, Written } from "./types.js" */
/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} design The path of its design.
 * @property {string} title
 * @property {number} time When it last changed.
 * @property {boolean} isEdited
 * @property {string} [sharedAt] For a shared copy, the path of the page that it came in, or "" if that is not known.
 * @property {string} [stamp] Another with every write, so that a tab can tell whether it has the newest.
 *
 * @typedef {{ listing: Listing, files: Folder["files"] }} Project
 */

const STORES = ["listings", "files", "flags"];

/** @type {<Result>(mode: IDBTransactionMode, work: (...stores: IDBObjectStore[]) => Result | Promise<Result>) => Promise<Result>} */
const inLibrary = (mode, work) => transact("diceworks-projects", STORES, mode, work);

/** An array sorts after every path. @param {string} id */
const filesOf = (id) => IDBKeyRange.bound([id], [id, []]);

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** One that is not stored yet. @param {Folder} folder @param {Partial<Listing>} [known] @returns {Project} */
export function newProject({ design, files }, known) {
  return { listing: { id: newId(), design, title: design, time: Date.now(), isEdited: false, ...known }, files };
}

/** Newest first. @returns {Promise<Listing[]>} */
export async function listings() {
  const all = await inLibrary("readonly", (listings) => result(listings.getAll()));
  return all.sort((one, other) => other.time - one.time);
}

/** @param {string} id @returns {Promise<string | undefined>} */
export function stampOf(id) {
  return inLibrary("readonly", async (listings) => (await result(listings.get(id)))?.stamp);
}

/** @param {string} id @returns {Promise<Project | undefined>} */
export function read(id) {
  return inLibrary("readonly", async (listings, files) => {
    const asked = [listings.get(id), files.getAllKeys(filesOf(id)), files.getAll(filesOf(id))];
    const [listing, keys, contents] = await Promise.all(asked.map(result));
    const entry = (/** @type {string[]} */ key, /** @type {number} */ index) => [key[1], contents[index]];
    return listing && { listing, files: Object.fromEntries(keys.map(entry)) };
  });
}

/**
 * Stores the changes, or the whole project if it is not there. Resolves with its new stamp, or with nothing, and having
 * stored nothing, if another tab has written it since this one read it.
 * @param {Project} project
 * @param {Written["changes"]} [changes]
 */
export function write({ listing, files: all }, changes = {}) {
  return inLibrary("readwrite", async (listings, files) => {
    const stored = await result(listings.get(listing.id));
    if (stored && stored.stamp !== listing.stamp) return undefined;
    for (const [path, contents] of Object.entries(stored ? changes : all)) {
      if (contents === null) files.delete([listing.id, path]);
      else files.put(contents, [listing.id, path]);
    }
    const stamp = newId();
    listings.put({ ...listing, stamp }, listing.id);
    return stamp;
  });
}

/** @param {string} id */
export function remove(id) {
  return inLibrary("readwrite", (listings, files) => {
    listings.delete(id);
    files.delete(filesOf(id));
  });
}

/** What has been done or said once, and need not be again. @returns {Promise<Set<IDBValidKey>>} */
export async function flags() {
  return new Set(await inLibrary("readonly", (_listings, _files, flags) => result(flags.getAllKeys())));
}

/** @param {string} name */
export function raiseFlag(name) {
  return inLibrary("readwrite", (_listings, _files, flags) => void flags.put(true, name));
}
