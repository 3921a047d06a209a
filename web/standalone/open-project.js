// The project that this tab has open. A request is answered only once what it wrote has been stored, or has failed to
// be, so the page never says "kept" of what is not.

import { Core } from "./core.js";
import { newId, read, stampOf, write } from "./library.js";

/** @import { Request } from "../types.js" */
/** @import { Program } from "./core.js" */
/** @import { Project } from "./library.js" */
/** @import { Folder, Written } from "./types.js" */
/** Why it is not in storage as it is here. @typedef {"blocked" | "full" | "deleted"} Trouble */

export class OpenProject {
  /** @type {Trouble | undefined} */
  trouble;
  /** The files that the design names, and the project lacks. @type {string[]} */
  missing = [];
  /** Whether it became a project of its own, because another tab wrote while this one could not. */
  hasParted = false;
  /** Hears of any change to the above, and whether the files were changed from outside the editor. */
  onChange = (/** @type {boolean} */ _isNew) => {};
  /** @type {Core | undefined} */
  #core;
  /** @type {Written["changes"]} */
  #unstored = {};
  /** Whether those hold any of the user's work. */
  #isAhead = false;
  #otherTabs = new BroadcastChannel("diceworks-projects");
  #queue = Promise.resolve();
  #program;

  /** @param {Program} program @param {Project} project @param {Core} core */
  constructor(program, project, core) {
    this.#program = program;
    this.#core = core;
    this.project = project;
  }

  async begin() {
    const { title, stamp } = this.project.listing;
    await this.#openCore();
    const isAsStored = stamp && title === this.project.listing.title && Object.keys(this.#unstored).length === 0;
    if (!isAsStored && !(await this.#store())) await this.#takeStored();
    // A tab that was frozen, or whose storage was cleared, is sent no message.
    const follow = () => this.#inTurn(() => this.#follow());
    this.#otherTabs.onmessage = follow;
    addEventListener("focus", follow);
    document.addEventListener("visibilitychange", follow);
  }

  /** Whether leaving the page would lose work. */
  get isAtRisk() {
    return Boolean(this.trouble) && this.project.listing.isEdited;
  }

  /** For requests that write nothing. @type {Core["ask"]} */
  ask = (kind, body) => this.#inTurn(async () => (await this.#editor()).ask(kind, body));

  /** @param {Request} request */
  async send(request) {
    return (await this.#change((core) => core.ask("send", request))).reply;
  }

  /** @param {Folder["files"]} files */
  async supply(files) {
    await this.#change(async (core) => ({ written: await core.ask("supply", files) }));
    this.onChange(true);
  }

  tellOtherTabs() {
    this.#otherTabs.postMessage(null);
  }

  /**
   * If another tab has written first, the request is put again to the project as that tab left it.
   * @template {{ written: Written | null }} Answer
   * @param {(core: Core) => Promise<Answer>} ask
   */
  #change(ask) {
    return this.#inTurn(async () => {
      for (;;) {
        const answer = await ask(await this.#editor());
        if (!answer.written) return answer;
        this.#take(answer.written);
        Object.assign(this.project.listing, { isEdited: true, time: Date.now() });
        if (await this.#store()) {
          this.#isAhead = Boolean(this.trouble);
          return answer;
        }
        await this.#takeStored();
      }
    });
  }

  /** A core that has crashed is replaced, and finds its history among the files. */
  async #editor() {
    return this.#core?.isClosed === false ? this.#core : this.#openCore();
  }

  async #openCore() {
    if (this.#core?.isClosed !== false) this.#core = new Core(this.#program);
    const { listing, files } = this.project;
    this.#take(await this.#core.ask("open", { design: listing.design, files }));
    return this.#core;
  }

  /** @param {Written} written */
  #take({ changes, design, title, missing }) {
    const { listing, files } = this.project;
    const present = Object.entries({ ...files, ...changes }).filter(([, contents]) => contents !== null);
    const now = /** @type {Folder["files"]} */ (Object.fromEntries(present));
    this.project = { listing: { ...listing, design, title: title ?? listing.title }, files: now };
    Object.assign(this.#unstored, changes);
    this.missing = missing;
  }

  /** Resolves with false, having stored nothing, if this tab must first catch up with another. */
  async #store() {
    try {
      let stamp = await write(this.project, this.#unstored);
      if (!stamp && !this.#isAhead) return false;
      if (!stamp) {
        this.project.listing.id = newId();
        this.hasParted = true;
        stamp = await write(this.project);
      }
      this.project.listing.stamp = stamp;
      [this.#unstored, this.#isAhead, this.trouble] = [{}, false, undefined];
      this.tellOtherTabs();
    } catch (error) {
      this.trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    this.onChange(false);
    return true;
  }

  async #follow() {
    if (this.#isAhead) return void (await this.#store());
    const { id, stamp } = this.project.listing;
    const stored = await stampOf(id).catch(() => stamp);
    if (stored !== stamp) await this.#takeStored();
    else if (this.trouble) await this.#store();
  }

  async #takeStored() {
    const stored = await read(this.project.listing.id);
    this.trouble = stored ? undefined : "deleted";
    if (stored) {
      [this.project, this.#unstored] = [stored, {}];
      await this.#openCore();
    }
    this.onChange(Boolean(stored));
  }

  /** @template Result @param {() => Promise<Result>} task */
  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.then(ignore, ignore);
    return result;
  }
}

function ignore() {}
