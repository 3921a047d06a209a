// The open project, and the copies of the core that work on it.

import { noticeOf } from "../connection.js";
import { Core } from "./core.js";

/** @import { HostStatus, Listener, WorkOptions } from "../connection.js" */
/** @import { Request, Work } from "../types.js" */
/** @import { Program } from "./core.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { Project } from "./types.js" */

const KEPT = { text: "Kept in this browser" };

export class Workshop {
  /** @type {Project} */
  project = { design: "", files: {} };
  /** Whether the user has a file with every edit in it. */
  isSaved = true;
  /** @type {HostStatus} */
  status = KEPT;
  /** @type {Listener | undefined} */
  #listener;
  /** Answers the quick requests, and so never plays many games. @type {Core | undefined} */
  #editor;
  /** Plays the games for the figures, and remembers them. @type {{core: Core, design?: string} | undefined} */
  #figures;
  #program;
  #shelf;

  /** @param {Program} program @param {Shelf} shelf */
  constructor(program, shelf) {
    this.#program = program;
    this.#shelf = shelf;
  }

  /** A core that has crashed is replaced, so that only its undo history is lost. */
  get editor() {
    if (!this.#editor || this.#editor.isClosed) this.#editor = this.#coreWithProject();
    return this.#editor;
  }

  /** @param {() => Promise<Project>} original What to open if nothing has been kept. */
  async resume(original) {
    const kept = await this.#shelf.take().catch((error) => this.#cannotKeep(error));
    this.isSaved = kept?.isSaved ?? true;
    this.project = kept?.project ?? (await original());
    await this.editor.ask("load", this.project);
  }

  /** @param {Project} project */
  async open(project) {
    await this.editor.ask("load", project);
    this.project = project;
    this.#figures?.core.ask("load", project).catch(() => {});
    this.#listener?.changed();
    await this.keep({ isSaved: true });
  }

  /** @param {{isSaved: boolean}} state */
  async keep({ isSaved }) {
    this.isSaved = isSaved;
    try {
      await this.#shelf.put(this.project, isSaved);
      this.#report(KEPT);
    } catch (error) {
      this.#cannotKeep(error);
    }
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.#listener = listener;
    listener.status(this.status);
  }

  /** @param {Request} request */
  async send(request) {
    const { reply, saved } = await this.editor.ask("send", request);
    if (saved !== null) {
      this.project.files[this.project.design] = saved;
      this.keep({ isSaved: false });
    }
    return reply;
  }

  /** Work that can be long has a worker of its own, which is ended to cancel it. @param {Work} work @param {WorkOptions} [options] */
  async work(work, { progress, signal } = {}) {
    signal?.throwIfAborted();
    const isStep = work.kind === "figures";
    const core = isStep ? this.#figuresCore() : this.#coreWithProject();
    if (!isStep) signal?.addEventListener("abort", () => core.close(signal.reason));
    try {
      const reply = await core.ask("work", { work, unix_time: Math.floor(Date.now() / 1000) }, progress);
      signal?.throwIfAborted();
      return reply;
    } finally {
      if (!isStep) core.close();
    }
  }

  #figuresCore() {
    const design = this.project.files[this.project.design] ?? "";
    if (!this.#figures || this.#figures.core.isClosed) this.#figures = { core: this.#coreWithProject(), design };
    if (this.#figures.design !== design) this.#figures.core.ask("save", design).catch(() => {});
    this.#figures.design = design;
    return this.#figures.core;
  }

  #coreWithProject() {
    const core = new Core(this.#program);
    // A core that fails here fails the request that follows too, and that one is reported.
    if (this.project.design) core.ask("load", this.project).catch(() => {});
    return core;
  }

  /** @param {unknown} error @returns {undefined} */
  #cannotKeep(error) {
    this.#report({ text: "Not kept", problem: noticeOf(error) });
  }

  /** @param {HostStatus} status */
  #report(status) {
    this.status = status;
    this.#listener?.status(status);
  }
}
