// What the page knows of the design, and the one queue through which it is changed.

import { ask, noticeOf } from "./connection.js";

/** @import { Connection, HostStatus } from "./connection.js" */
/** @import { Action, Field, Notice, State } from "./types.js" */

/** A word to the user about something that they did. @typedef {{ notice: Notice, mood: "error" | "good", retry?: () => unknown }} Message */

/** How long good news stays, if there is nothing more to read. */
const BRIEFLY_MS = 5000;

export class Store {
  /** @type {HostStatus} */
  status = { text: "" };
  /** The status changes often and only the shell shows it, so it has a listener of its own. */
  onStatus = () => {};
  /** @type {Message | null} */
  message = null;
  /** Grows whenever what the core answered before may no longer hold. An undo does not bring a number back. */
  generation = 0;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #queue = Promise.resolve();
  #isDue = false;

  /** @param {Connection} connection */
  static async open(connection) {
    const [state, fields] = await Promise.all([ask(connection, "open"), ask(connection, "fields")]);
    return new Store(connection, state, fields);
  }

  /** @param {Connection} connection @param {State} state @param {Field[]} fields */
  constructor(connection, state, fields) {
    this.connection = connection;
    this.state = state;
    this.fields = new Map(fields.map((field) => [field.name, field]));
    const address = new URLSearchParams(location.search);
    /** What the user chose to look at. It is kept in the address. */
    this.view = {
      side: Number(address.get("side") ?? 1) - 1,
      players: Number(address.get("players") ?? Number.POSITIVE_INFINITY),
      heat: address.get("heat") !== "off",
    };
    connection.listen({
      changed: (key) => this.#inTurn(async () => key === this.state.key || this.#reopen()),
      status: (status) => {
        const isBack = this.status.stopped && !status.stopped;
        this.status = status;
        this.onStatus();
        if (!isBack) return;
        this.generation += 1;
        this.notify();
      },
    });
  }

  get side() {
    return within(this.view.side, 0, this.state.boards.length - 1);
  }

  get players() {
    return within(this.view.players, ...this.state.players);
  }

  /** @param {Partial<Store["view"]>} view */
  look(view) {
    Object.assign(this.view, view);
    const address = new URL(location.href);
    const { side, players, heat } = this.view;
    const parameters = {
      side: side > 0 && side + 1,
      players: Number.isFinite(players) && players,
      heat: !heat && "off",
    };
    for (const [name, value] of Object.entries(parameters)) {
      if (value) address.searchParams.set(name, String(value));
      else address.searchParams.delete(name);
    }
    history.replaceState(null, "", address);
    this.notify();
  }

  /** Returns the way to stop listening. @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Tells the listeners once, however many things have just changed. */
  notify() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      for (const listener of [...this.#listeners]) listener();
    });
  }

  /** @param {Message | null} message */
  say(message) {
    this.message = message;
    if (message?.mood === "good" && !message.notice.help) {
      setTimeout(() => this.message === message && this.say(null), BRIEFLY_MS);
    }
    this.notify();
  }

  /**
   * Changes the design, and tells whether that worked.
   * @param {Action} action
   * @param {string} [revision] That of the design for which the action was made, if not the newest.
   */
  act(action, revision) {
    return this.#inTurn(async () => {
      const seen = this.state.revision;
      try {
        this.#adopt(await ask(this.connection, "change", { revision: revision ?? seen, action }));
        this.say(null);
        return true;
      } catch (error) {
        await this.#reopen();
        const mayWorkNow = this.state.revision !== seen || this.status.stopped;
        this.say({ notice: noticeOf(error), mood: "error", retry: mayWorkNow ? () => this.act(action) : undefined });
        return false;
      }
    });
  }

  /** A connection that is down says so itself, and calls again when it is back. */
  async #reopen() {
    const state = await ask(this.connection, "open").catch(() => this.state);
    if (JSON.stringify(state) !== JSON.stringify(this.state)) this.#adopt(state);
  }

  /** @param {State} state */
  #adopt(state) {
    if (state.key !== this.state.key) this.generation += 1;
    this.state = state;
    this.notify();
  }

  /** @template Result @param {() => Promise<Result>} task */
  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.then(() => {});
    return result;
  }
}

/** @param {number} value @param {number} least @param {number} most */
function within(value, least, most) {
  return Math.max(least, Math.min(Math.trunc(value) || 0, most));
}
