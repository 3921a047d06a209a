// Keeps a project in the browser's own storage, across a reload.

import { Refusal } from "../connection.js";

/** @import { Project } from "./types.js" */
/**
 * What changes with every edit. The project's other files are written only when it is opened.
 * @typedef {{stamp: number, design: string, isSaved: boolean}} Edits
 */

const STORE = "projects";
const HELP = "choose Save project in the Files menu before you close this page";
const NO_STORAGE = { message: "this browser will not keep your work", help: HELP };
const OTHER_TAB = { message: "another tab is keeping its own work here, so this tab's work is not kept", help: HELP };

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Shelf {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** That of the last edits which this tab read or wrote. @type {number | undefined} */
  #stamp;
  /** The project whose files are on the shelf. @type {Project | undefined} */
  #shelved;
  #queue = Promise.resolve();
  #name;

  /** @param {string} name Each shared copy has its own, so that it leaves its reader's work alone. */
  constructor(name) {
    this.#name = name;
  }

  /** @returns {Promise<{project: Project, isSaved: boolean} | undefined>} */
  async take() {
    try {
      const opening = indexedDB.open("diceworks");
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.#database = await answer(opening);
      const store = this.#database.transaction(STORE).objectStore(STORE);
      /** @type {[Project | undefined, Edits | undefined]} */
      const [project, edits] = await Promise.all([answer(store.get([this.#name, "files"])), this.#edits(store)]);
      if (!project || !edits) return undefined;
      project.files[project.design] = edits.design;
      [this.#shelved, this.#stamp] = [project, edits.stamp];
      return { project, isSaved: edits.isSaved };
    } catch {
      throw new Refusal(NO_STORAGE);
    }
  }

  /** @param {Project} project @param {boolean} isSaved Whether the user has a file with the same contents. */
  put(project, isSaved) {
    const done = this.#queue.then(() => this.#write(project, isSaved));
    this.#queue = done.catch(() => {});
    return done.catch((error) => Promise.reject(error instanceof Refusal ? error : new Refusal(NO_STORAGE)));
  }

  /** @param {Project} project @param {boolean} isSaved */
  async #write(project, isSaved) {
    if (!this.#database) throw new Refusal(NO_STORAGE);
    const transaction = this.#database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    const found = await this.#edits(store);
    if (found && found.stamp !== this.#stamp) throw new Refusal(OTHER_TAB);
    const stamp = Math.random();
    if (!found || project !== this.#shelved) store.put(project, [this.#name, "files"]);
    store.put({ stamp, design: project.files[project.design], isSaved }, [this.#name, "edits"]);
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    [this.#shelved, this.#stamp] = [project, stamp];
  }

  /** @param {IDBObjectStore} store @returns {Promise<Edits | undefined>} */
  #edits(store) {
    return answer(store.get([this.#name, "edits"]));
  }
}
