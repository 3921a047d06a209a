// What the page says of where the work is kept.

import { count } from "../controls.js";
import { flags, listings, raiseFlag } from "./library.js";

/** @import { HostStatus } from "../connection.js" */
/** @import { ProjectFiles } from "./files.js" */
/** @import { Listing } from "./library.js" */
/** @import { OpenProject } from "./open-project.js" */
/** @typedef {NonNullable<HostStatus["advice"]>[number]} Advice */

const SAVE = "choose Save project in the Files menu before you close this page";
const TROUBLES = {
  blocked: { message: "this browser will not keep your work", help: SAVE },
  full: {
    message: "this browser has no room to keep your work",
    help: `delete a project that you do not need, or ${SAVE}`,
  },
  deleted: {
    message: "this project has been deleted from the browser",
    help: `your next edit keeps it again, or ${SAVE}`,
  },
};
const MAY_FORGET = {
  message: "your work is kept in this browser, and a browser can forget",
  help: "clearing its data does that, as does a week away in Safari, or moving this file in Firefox. Files, Save project gives you your own copy",
};
const LOST = {
  message: "the project that this address names is not in this browser, so this is another",
  help: "it may have been deleted or forgotten, or be in another browser. If you saved it as a file, drop that on this page",
};
const PARTED = {
  message: "another tab changed this project while this one could not keep its work",
  help: "both are kept, as two projects",
};
const MOST_NAMED = 3;

export class Status {
  /** @type {Set<IDBValidKey>} */
  #dismissed = new Set();
  /** Edited copies that this page may have replaced. @type {Listing[]} */
  #earlier = [];
  #open;
  #files;
  #isLost;

  /** @param {OpenProject} open @param {ProjectFiles} files @param {boolean} isLost */
  constructor(open, files, isLost) {
    this.#open = open;
    this.#files = files;
    this.#isLost = isLost;
  }

  async load() {
    const { id, sharedAt } = this.#open.project.listing;
    const isEarlier = (/** @type {Listing} */ other) =>
      sharedAt && other.id !== id && other.isEdited && [sharedAt, ""].some((path) => path === other.sharedAt);
    this.#dismissed = await flags().catch(() => new Set());
    this.#earlier = (await listings().catch(() => [])).filter(isEarlier);
  }

  /** @returns {HostStatus} */
  now() {
    const { trouble, hasParted, project } = this.#open;
    const { id, sharedAt, isEdited } = project.listing;
    const advice = [
      this.#isLost && !trouble && this.#once(`lost ${id} ${performance.timeOrigin}`, LOST),
      hasParted && this.#once(`parted ${id}`, PARTED),
      this.#missing(),
      ...this.#earlier.slice(0, 1).map((earlier) => this.#replaced(earlier)),
      !trouble && (sharedAt === undefined || isEdited) && this.#once("may forget", MAY_FORGET),
    ];
    return {
      text: trouble ? "Not kept" : "Kept in this browser",
      problem: trouble && TROUBLES[trouble],
      advice: advice.filter((item) => typeof item === "object"),
    };
  }

  /** @returns {Advice | undefined} */
  #missing() {
    const { missing } = this.#open;
    if (missing.length === 0) return undefined;
    const more = missing.length > MOST_NAMED ? [`${missing.length - MOST_NAMED} more`] : [];
    const names = new Intl.ListFormat("en").format([...missing.slice(0, MOST_NAMED), ...more]);
    const notice = {
      message: `the design uses ${count(missing.length, "file")} that did not come with it: ${names}`,
      help: "a page can read only what you give it, so choose what is missing, or drop it here",
    };
    const actions = [
      { label: "Choose files", run: this.#files.supplyFiles },
      { label: "Choose their folder", run: this.#files.supplyFolder },
    ];
    return { notice, actions };
  }

  /** @param {Listing} earlier */
  #replaced({ id, title }) {
    const notice = { message: `you edited another shared copy, ${title}`, help: "it is still among your projects" };
    const open = { label: "Open my edits", run: () => this.#files.attempt(() => this.#files.goTo(id)) };
    return this.#once(`replaced ${id} by ${this.#open.project.listing.id}`, notice, open);
  }

  /** Advice that stays until it is dismissed. @param {string} flag @param {Advice["notice"]} notice @param {Advice["actions"]} actions */
  #once(flag, notice, ...actions) {
    const dismiss = () => {
      this.#dismissed.add(flag);
      this.#open.onChange(false);
      // It is only shown again.
      raiseFlag(flag).catch(() => {});
    };
    return !this.#dismissed.has(flag) && { notice, actions: [...actions, { label: "Got it", run: dismiss }] };
  }
}
