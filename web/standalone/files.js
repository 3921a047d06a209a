// Opens, saves and shares projects.

import { noticeOf } from "../connection.js";
import { h } from "../dom.js";
import { blobOf, download } from "../download.js";
import { question } from "../question.js";
import { addressOf, goToNewProject } from "./address.js";
import { encoded } from "./bytes.js";
import { picker, takeDrops } from "./picking.js";
import { shared, sharedPage } from "./share.js";

/** @import { Store } from "../store.js" */
/** @import { OpenProject } from "./open-project.js" */
/** @import { Picked } from "./picking.js" */

const PROJECT_FILE = /\.(toml|zip|html?)$/i;

export class ProjectFiles {
  #isLeaving = false;
  #open;
  #store;

  /** @param {OpenProject} open @param {Store} store */
  constructor(open, store) {
    this.#open = open;
    this.#store = store;
    const openPicked = (/** @type {Picked | Promise<Picked>} */ picked) => this.attempt(() => this.#openPicked(picked));
    const supply = (/** @type {Picked | Promise<Picked>} */ picked) =>
      this.attempt(async () => open.supply(await this.#read(picked)));
    this.openFile = picker("open-file", "files", openPicked);
    this.openFolder = picker("open-folder", "folder", openPicked);
    this.supplyFiles = picker("supply-files", "files", supply);
    this.supplyFolder = picker("supply-folder", "folder", supply);
    takeDrops((names, hasFolder) => {
      const lacked = open.missing.flatMap((path) => folded(path).split("/"));
      const hasDesign = names.some((name) => PROJECT_FILE.test(name) && !lacked.includes(folded(name)));
      if (!hasDesign && names.some((name) => lacked.includes(folded(name)))) return supply;
      return hasDesign || hasFolder ? openPicked : undefined;
    });
    addEventListener("beforeunload", (event) => {
      if (open.isAtRisk && !this.#isLeaving) event.preventDefault();
    });
  }

  /** Runs it once all that was typed is saved, and tells the user if it fails. @param {() => unknown} action */
  async attempt(action) {
    try {
      await this.#store.settled();
      await action();
    } catch (error) {
      this.#store.say({ notice: noticeOf(error), mood: "error" });
    }
  }

  /** A page is never told whether a download was canceled, so nothing may count on it. */
  async save() {
    const { name, base64 } = await this.#open.ask("pack");
    download(name, blobOf(base64, "application/octet-stream"));
    this.#store.say({ notice: { message: `Look for ${name} among your downloads`, help: "" }, mood: "good" });
  }

  async share() {
    const copy = await this.#open.ask("share");
    download(copy.name, sharedPage(copy));
    const help =
      "it has none of your comments, playtests or other versions. On an iPhone or iPad an attachment shows only the " +
      "rules and boards, so for those, put the file on a website and send its address";
    this.#store.say({ notice: { message: `Look for ${copy.name} among your downloads`, help }, mood: "good" });
  }

  async startNew() {
    const folder = shared?.project ?? (await this.#open.ask("starter"));
    if (await this.#mayLeave()) await goToNewProject(folder);
  }

  /** @param {string} id */
  async goTo(id) {
    if (await this.#mayLeave()) location.assign(addressOf(id));
  }

  /** @param {Picked | Promise<Picked>} picked */
  async #openPicked(picked) {
    const { files, designs } = await this.#open.ask("unpack", await this.#read(picked));
    const design = designs.length === 1 ? designs[0] : await question("Which design?", null, designs);
    if (design && (await this.#mayLeave())) await goToNewProject({ design, files });
  }

  /** @param {Picked | Promise<Picked>} picked */
  async #read(picked) {
    const files = new Map(await picked);
    const sizes = [...files].map(([path, file]) => ({ path, bytes: file.size }));
    const wanted = await this.#open.ask("sift", sizes);
    const read = wanted.map(async (path) => [path, await encoded(/** @type {File} */ (files.get(path)))]);
    return Object.fromEntries(await Promise.all(read));
  }

  async #mayLeave() {
    let warning = "This browser has not kept this project. Once you leave it, you have only what you saved as a file.";
    while (this.#open.isAtRisk) {
      const answer = await question("Save your work first?", h("p", null, warning), ["Save project", "Leave it"]);
      if (!answer) return false;
      if (answer === "Leave it") break;
      await this.save();
      warning = "Check that the file is among your downloads before you leave this project.";
    }
    this.#isLeaving = true;
    return true;
  }
}

/** @param {string} name */
const folded = (name) => name.normalize().toLowerCase();
