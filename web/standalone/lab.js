// The copies of the core that do the long work, so that an edit never waits for it.

import { Core } from "./core.js";

/** @import { WorkOptions } from "../connection.js" */
/** @import { Work } from "../types.js" */
/** @import { Program } from "./core.js" */
/** @import { Project } from "./library.js" */
/** @import { Written } from "./types.js" */
/** A core, and the files that it has been sent. @typedef {{ core: Core, files: Project["files"] }} Worker */

const HISTORY = /(^|\/)\.diceworks\//;

export class Lab {
  /** Plays the games for the figures, and remembers them. @type {Worker | undefined} */
  #figures;
  #program;

  /** @param {Program} program */
  constructor(program) {
    this.#program = program;
  }

  /**
   * Work other than the figures has a worker of its own, which is ended to cancel it.
   * @param {Project} project
   * @param {Work} work
   * @param {WorkOptions} [options]
   */
  async work({ listing, files }, work, { progress, signal } = {}) {
    signal?.throwIfAborted();
    const isStep = work.kind === "figures";
    const isReady = isStep && this.#figures && !this.#figures.core.isClosed;
    const worker = (isReady && this.#figures) || { core: new Core(this.#program), files: {} };
    if (isStep) this.#figures = worker;
    else signal?.addEventListener("abort", () => worker.core.close(signal.reason));
    const changes = changesBetween(worker.files, files);
    worker.files = files;
    try {
      const reply = await worker.core.ask("work", { design: listing.design, changes, work }, progress);
      signal?.throwIfAborted();
      return reply;
    } finally {
      if (!isStep) worker.core.close();
    }
  }
}

/** @param {Project["files"]} before @param {Project["files"]} now @returns {Written["changes"]} */
function changesBetween(before, now) {
  const paths = before === now ? [] : Object.keys({ ...before, ...now });
  const changed = paths.filter((path) => before[path] !== now[path] && !HISTORY.test(path));
  return Object.fromEntries(changed.map((path) => [path, now[path] ?? null]));
}
