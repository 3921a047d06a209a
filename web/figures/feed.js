// Asks for figures a step at a time, so that the first come at once and then sharpen.

import { noticeOf, work } from "../connection.js";

/** @import { Store } from "../store.js" */
/** @import { Figures, Notice } from "../types.js" */

export class FigureFeed {
  /** @type {Notice | null} */
  problem = null;
  /** @type {{ figures: Figures, side: number, question: string } | null} */
  #last = null;
  /** The question that needs no more steps. */
  #settled = "";
  #isAsking = false;
  #isStopped = false;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  #question() {
    const { generation, side, players } = this.#store;
    return `${generation} ${side} ${players}`;
  }

  /** The newest figures for the side in view, which may be of an earlier design. */
  get figures() {
    return this.#last?.side === this.#store.side ? this.#last.figures : null;
  }

  get isCurrent() {
    return this.#last?.question === this.#question() && this.#last.figures.key === this.#store.state.key;
  }

  async follow() {
    const store = this.#store;
    const question = this.#question();
    if (this.#isAsking || this.#isStopped || question === this.#settled || !store.state.is_sound) return;
    this.#isAsking = true;
    this.#settled = "";
    try {
      const { side, players } = store;
      // The board is painted first.
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))));
      const figures = await work(store.connection, "figures", { side, players });
      this.#last = { figures, side, question };
      this.problem = null;
      if (!figures.has_more) this.#settled = question;
    } catch (error) {
      this.problem = store.status.stopped ? null : noticeOf(error);
      this.#settled = question;
    }
    this.#isAsking = false;
    store.notify();
  }

  stop() {
    this.#isStopped = true;
  }
}
