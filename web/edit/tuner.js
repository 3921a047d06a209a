// One of the tuner's searches, and the proposals that come of it. Only a change to the design sets them aside.

import { noticeOf, work } from "../connection.js";
import { Pictures } from "../pictures.js";

/** @import { Picture } from "../pictures.js" */
/** @import { Store } from "../store.js" */
/** @import { Notice, Progress, Proposal, TuneRequest } from "../types.js" */

export class Tuner {
  /** What the search or the result is for. @type {TuneRequest | null} */
  request = null;
  /** @type {{ progress: Progress | null, cancel: AbortController } | null} */
  search = null;
  /** With a picture of each way. @type {(Proposal & { pictures: Picture[] }) | null} */
  result = null;
  /** Which of its ways is in view. */
  chosen = 0;
  /** Whether the board is drawn with that way, or as it is. */
  isShown = true;
  /** That of the design being tuned, once what was typed has been saved. @type {string | null} */
  #revision = null;
  #store;
  #pictures;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#pictures = new Pictures(store);
  }

  /** The chosen way, if it is for the side in view. */
  get proposal() {
    return (this.result?.side === this.#store.side && this.result.ways[this.chosen]) || null;
  }

  get shown() {
    return this.isShown && this.proposal?.edits.length ? this.proposal : null;
  }

  /** A proposal for another design is of no use. */
  follow() {
    if (!this.request || this.#revision === null || this.#revision === this.#store.state.revision) return;
    this.dismiss();
    const notice = { message: "The search was set aside, since the design changed", help: "" };
    this.#store.say({ notice, mood: "good" });
  }

  /** Resolves once it is under way, or with why it was refused. @param {TuneRequest} request @returns {Promise<Notice | undefined>} */
  start(request) {
    return new Promise((answer) => this.#run(request, answer).then(() => answer(undefined)));
  }

  /** @param {TuneRequest} request @param {(refusal: Notice | undefined) => void} answer */
  async #run(request, answer) {
    const store = this.#store;
    this.dismiss();
    /** @type {NonNullable<Tuner["search"]>} */
    const search = { progress: null, cancel: new AbortController() };
    const { signal } = search.cancel;
    Object.assign(this, { request, search, chosen: 0, isShown: true });
    this.#revision = null;
    const progress = (/** @type {Progress} */ progress) => {
      search.progress = progress;
      answer(undefined);
      store.notify();
    };
    try {
      await store.settled();
      if (signal.aborted) return;
      this.#revision = store.state.revision;
      const proposal = await work(store.connection, "tune", request, { progress, signal });
      const drawn = proposal.ways.map(({ edits }) => this.#pictures.get({ board: proposal.side }, edits));
      const pictures = await Promise.all(drawn);
      if (!signal.aborted) Object.assign(this, { result: { ...proposal, pictures }, search: null });
    } catch (error) {
      if (signal.aborted) return;
      this.dismiss();
      if (search.progress) store.say({ notice: noticeOf(error), mood: "error" });
      else answer(noticeOf(error));
    }
    store.notify();
  }

  /** @param {Partial<Pick<Tuner, "chosen" | "isShown">>} view */
  look(view) {
    Object.assign(this, view);
    this.#store.notify();
  }

  async accept() {
    const { result, chosen } = this;
    const way = result?.ways[chosen];
    this.dismiss();
    if (result && way && (await this.#store.edit(way.edits, result.revision))) this.#store.look({ side: result.side });
  }

  /** Cancels the search, or rejects its proposals. */
  dismiss() {
    this.search?.cancel.abort();
    Object.assign(this, { request: null, search: null, result: null });
    this.#store.notify();
  }
}
