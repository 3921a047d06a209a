// The core's answers to questions about the design, for views that cannot wait for them.

import { ask, noticeOf, OutOfReach } from "./connection.js";

/** @import { BodyOf } from "./connection.js" */
/** @import { Store } from "./store.js" */
/** @import { Reply, Request } from "./types.js" */

export class Answers {
  /** @type {Map<string, { generation: number, answer?: unknown, asked?: Promise<unknown> }>} */
  #kept = new Map();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * The last answer, if there is one yet. It asks again when the design has changed, and then tells the store's listeners.
   * @template {Request["kind"]} Kind
   * @param {Kind} kind
   * @param {BodyOf<Request, Kind>} [body]
   */
  get(kind, body) {
    const store = this.#store;
    const question = JSON.stringify([kind, body]);
    const kept = this.#kept.get(question) ?? { generation: -1 };
    this.#kept.set(question, kept);
    if (kept.generation !== store.generation) {
      const { generation } = store;
      kept.generation = generation;
      kept.asked = ask(store.connection, kind, body).then(
        (answer) => kept.generation === generation && Object.assign(kept, { answer }) && store.notify(),
        (error) => error instanceof OutOfReach || store.say({ notice: noticeOf(error), mood: "error" }),
      );
    }
    return /** @type {BodyOf<Reply, Kind> | undefined} */ (kept.answer);
  }

  /** Resolves when `get` has the newest answer. @param {Request["kind"]} kind */
  ready(kind) {
    this.get(kind);
    return this.#kept.get(JSON.stringify([kind, undefined]))?.asked;
  }
}
