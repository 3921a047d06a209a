// A search for edits that meet the targets, and the proposal that comes of it.

import { noticeOf, work } from "../connection.js";

/** @import { Store } from "../store.js" */
/** @import { Progress, Proposal } from "../types.js" */

export class Tuner {
  /** @type {Proposal | null} */
  proposal = null;
  /** @type {{ progress: Progress | null, cancel: AbortController } | null} */
  search = null;
  /** Whether the board is drawn with the proposal, or as it is. */
  isShown = true;
  /** The design and side that the search or proposal is for. */
  #subject = "";
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get shown() {
    return this.isShown && this.proposal?.changes.length ? this.proposal : null;
  }

  #inView() {
    return `${this.#store.state.revision} ${this.#store.side}`;
  }

  /** A proposal for another design is of no use. */
  follow() {
    if (this.#subject === this.#inView() || !(this.search || this.proposal)) return;
    this.dismiss();
    const notice = { message: "The tuning was set aside, since the board changed", help: "" };
    this.#store.say({ notice, mood: "good" });
  }

  async start() {
    const store = this.#store;
    this.dismiss();
    /** @type {NonNullable<Tuner["search"]>} */
    const search = { progress: null, cancel: new AbortController() };
    const { signal } = search.cancel;
    Object.assign(this, { search, isShown: true });
    this.#subject = this.#inView();
    const progress = (/** @type {Progress} */ progress) => {
      search.progress = progress;
      store.notify();
    };
    try {
      const proposal = await work(store.connection, "tune", { side: store.side }, { progress, signal });
      if (!signal.aborted) Object.assign(this, { proposal, search: null });
    } catch (error) {
      if (signal.aborted) return;
      this.search = null;
      store.say({ notice: noticeOf(error), mood: "error" });
    }
    store.notify();
  }

  accept() {
    const { proposal } = this;
    this.dismiss();
    return proposal && this.#store.edit(proposal.edits, proposal.revision);
  }

  /** Cancels the search, or rejects the proposal. */
  dismiss() {
    this.search?.cancel.abort();
    Object.assign(this, { search: null, proposal: null });
    this.#store.notify();
  }
}
