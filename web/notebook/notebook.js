// What the Notebook knows, and the things that can be done in it.

import { ask, noticeOf, work } from "../connection.js";

/** @import { BodyOf } from "../connection.js" */
/** @import { Store } from "../store.js" */
/** @import { NotebookFigures, NotebookReply, NotebookRequest, NotebookWork, Notice, VersionPair } from "../types.js" */
/**
 * A game as the design has it.
 * @typedef {object} Game
 * @property {string} side
 * @property {number} players
 * @property {number} rounds
 * @property {number} [minutes]
 * @property {string} [date]
 * @property {string | number} [version]
 * @property {string[]} [winning_tracks]
 * @property {string} [notes]
 */

/**
 * The answer to long work, which is asked for again whenever its question changes.
 * @template {NotebookWork["kind"]} Kind
 */
class Inquiry {
  /** @type {BodyOf<NotebookFigures, Kind> | undefined} */
  answer;
  /** @type {Notice | undefined} */
  refusal;
  #asked = "";
  #abort = new AbortController();
  #store;
  #kind;

  /** @param {Store} store @param {Kind} kind */
  constructor(store, kind) {
    this.#store = store;
    this.#kind = kind;
  }

  /** @param {BodyOf<NotebookWork, Kind>} body @param {unknown} basis All else that the answer depends on. */
  async follow(body, basis) {
    const asked = JSON.stringify([body, basis]);
    if (asked === this.#asked) return;
    this.stop();
    this.#asked = asked;
    const { signal } = this.#abort;
    try {
      const request = /** @type {NotebookWork} */ ({ kind: this.#kind, body });
      const reply = await work(this.#store.connection, "notebook", request, { signal });
      if (!signal.aborted) this.answer = /** @type {BodyOf<NotebookFigures, Kind>} */ (reply.body);
    } catch (error) {
      if (!signal.aborted) this.refusal = noticeOf(error);
    }
    this.#store.notify();
  }

  stop() {
    this.#abort.abort();
    [this.#abort, this.#asked, this.answer, this.refusal] = [new AbortController(), "", undefined, undefined];
  }
}

export class Notebook {
  /** @type {NotebookReply | undefined} */
  contents;
  /** The versions that the user chose to compare. @type {VersionPair | undefined} */
  #chosen;
  /** The store's generation when it was last read. */
  #read = -1;

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.review = new Inquiry(store, "review");
    this.comparison = new Inquiry(store, "compare");
    this.simulation = new Inquiry(store, "simulate");
  }

  /** In the design's order. @returns {Game[]} */
  get games() {
    return /** @type {{ playtest?: Game[] } | null} */ (this.store.state.document)?.playtest ?? [];
  }

  /** The kept versions' numbers, oldest first. */
  get numbers() {
    return this.contents?.kept.map(({ version }) => version) ?? [];
  }

  /** Unless the user has chosen, the design as it is, and the last kept version that is not just the same. */
  get pair() {
    const others = this.numbers.filter((number) => number !== this.store.state.version);
    const last = this.contents?.standing === "changed" ? this.store.state.version : others.at(-1);
    return this.#chosen ?? (last === undefined ? undefined : { old: last, new: null });
  }

  /** @param {VersionPair | undefined} pair */
  choose(pair) {
    this.#chosen = pair;
    this.store.notify();
  }

  /** Another tab, or the command line, may have kept a version, which is no change to the design. */
  readAgain() {
    this.#read = -1;
    this.follow();
  }

  /** Asks for whatever has gone out of date. */
  follow() {
    const { generation } = this.store;
    if (this.#read !== generation) {
      this.#read = generation;
      this.attempt(() => this.send({ kind: "read" }));
    }
    if (!this.contents) return;
    this.review.follow(undefined, [generation, this.numbers]);
    const { pair } = this;
    if (!pair) return;
    // Entering a game changes no board.
    const { playtest: _, ...design } = /** @type {Record<string, unknown>} */ (this.store.state.document ?? {});
    const basis = (pair.old === null || pair.new === null) && [design, this.store.status.stopped];
    this.comparison.follow(pair, basis);
    this.simulation.follow(pair, basis);
  }

  stop() {
    for (const inquiry of [this.review, this.comparison, this.simulation]) inquiry.stop();
  }

  /** @param {NotebookRequest} request */
  async send(request) {
    await this.store.settled();
    this.contents = await ask(this.store.connection, "notebook", request);
    if (request.kind !== "read") await this.store.refresh();
    this.store.notify();
  }

  /** Tells the user if it fails. @param {() => Promise<unknown>} action */
  attempt(action) {
    return action().catch((error) => this.store.say({ notice: noticeOf(error), mood: "error" }));
  }
}
