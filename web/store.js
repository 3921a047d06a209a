// What the page knows of the design, and the one queue through which it is changed.

import { ask, noticeOf, OutOfReach } from "./connection.js";
import { Unsaved } from "./unsaved.js";

/** @import { Connection, HostStatus } from "./connection.js" */
/** @import { Action, Destination, Edit, Field, KeyPath, Notice, State } from "./types.js" */

/**
 * A word to the user about something that they did.
 * @typedef {{ notice: Notice, mood: "error" | "good" }} Message
 *
 * What a control holds while it is typed in, and until that is saved. With no action, there is nothing to save.
 * @typedef {{ path: KeyPath, texts: string[], action: Action | null, revision: string }} Draft
 *
 * @typedef {{ action: Action, revision: string, draft?: Draft }} Waiting
 *
 * Something that stays with a side or a box when another program moves it. It gets no path if that has gone.
 * @typedef {{ path(): KeyPath | null, move(path: KeyPath | null): void }} Follower
 */

/** How long good news stays, if there is nothing more to read. */
const BRIEFLY_MS = 5000;
const RETRY_MS = 500;

export class Store {
  /** @type {HostStatus} */
  status = { text: "" };
  /** The status changes often and only the shell shows it, so it has a listener of its own. */
  onStatus = () => {};
  /** @type {Message | null} */
  message = null;
  /** Grows whenever what the core answered before may no longer hold. An undo does not bring a number back. */
  generation = 0;
  /** @type {Draft | null} */
  draft = null;
  /** The edits that the core has not answered, oldest first. @type {Waiting[]} */
  waiting = [];
  /** @type {Follower[]} */
  followers = [
    { path: () => ["side", this.side], move: (path) => path && this.look({ side: Number(path[1]) }) },
    {
      path: () => (this.draft?.path[0] === "side" ? this.draft.path : null),
      move: (path) => (path && this.draft ? Object.assign(this.draft, { path }) : this.enter()),
    },
  ];
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #queue = Promise.resolve();
  #isDue = false;
  #unsaved;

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
    this.#unsaved = new Unsaved(this.project);
    connection.listen({
      changed: (key) => this.#inTurn(async () => key === this.state.key || this.#reopen()),
      status: (status) => {
        const { stopped, problem } = this.status;
        this.status = status;
        this.onStatus();
        if (!stopped || status.stopped) return;
        this.generation += 1;
        this.say(this.message?.notice === problem ? null : this.message);
      },
    });
    for (const { action, revision } of this.#unsaved.take()) this.act(action, revision);
  }

  /** The same for the same project, across reloads. */
  get project() {
    return this.connection.project ?? "";
  }

  /** All that was typed and is not yet saved, oldest first. */
  get drafts() {
    return [...this.waiting.map(({ draft }) => draft), this.draft].filter((draft) => !!draft);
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
    if (address.href !== location.href) history.replaceState(null, "", address);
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

  /** Notes what is being typed, or drops it. @param {Omit<Draft, "revision"> | null} draft */
  type(draft) {
    if (draft && this.draft && !isSame(draft.path, this.draft.path)) this.enter();
    this.draft = draft && { ...draft, revision: this.state.revision };
    this.#noteUnsaved();
  }

  /** Saves what is being typed, and tells whether that worked. */
  async enter() {
    const { draft } = this;
    if (!draft) return true;
    this.type(null);
    return !draft.action || this.#send({ action: draft.action, revision: draft.revision, draft });
  }

  /** What the control for a key holds, if that is not what the design has yet. @param {KeyPath} path */
  typedAt(path) {
    return this.drafts.findLast((draft) => isSame(draft.path, path))?.texts;
  }

  /** Resolves when the design has all that was typed and clicked. */
  settled() {
    this.enter();
    return this.#queue;
  }

  /**
   * Changes the design, and tells whether that worked.
   * @param {Action} action
   * @param {string} [revision] That of the design for which the action was made, if not the one in view.
   */
  act(action, revision = this.state.revision) {
    this.enter();
    return this.#send({ action, revision });
  }

  /** @param {Edit[]} edits @param {string} [revision] */
  edit(edits, revision) {
    return this.act({ kind: "edit", edits }, revision);
  }

  /** Goes to another version of the design, and tells whether that worked. @param {Destination} to */
  travel(to) {
    this.enter();
    return this.#inTurn(() =>
      this.#attempt(async () => this.#follow(await ask(this.connection, "travel", { key: this.state.key, to }))),
    );
  }

  /** Asks for the design again, after some other request has changed it. */
  refresh() {
    return this.#inTurn(() => this.#reopen());
  }

  /** @param {Waiting} edit */
  #send(edit) {
    if (this.message?.mood === "error") this.say(null);
    this.waiting.push(edit);
    this.#noteUnsaved();
    return this.#inTurn(() => this.#attempt(() => this.#make(edit).finally(() => this.#forget(edit))));
  }

  /** While the core is out of reach the edit waits, and so do those behind it. @param {Waiting} edit @returns {Promise<void>} */
  async #make(edit) {
    const { action, revision } = edit;
    const changed = await ask(this.connection, "change", { revision, action }).catch((error) => {
      if (!(error instanceof OutOfReach)) throw error;
    });
    if (!changed) return new Promise((resolve) => setTimeout(resolve, RETRY_MS)).then(() => this.#make(edit));
    if (changed.was_merged) await this.#follow(changed.state);
    else this.#adopt(changed.state);
    // What was done before the answer came builds on this edit, and is no rival to it.
    for (const later of [...this.waiting, this.draft]) {
      if (later?.revision === revision) later.revision = changed.successor ?? revision;
    }
  }

  /** @param {Waiting} edit */
  #forget(edit) {
    this.waiting = this.waiting.filter((other) => other !== edit);
    this.#noteUnsaved();
  }

  #noteUnsaved() {
    const { action, revision = "" } = this.draft ?? {};
    this.#unsaved.note(action ? [...this.waiting, { action, revision }] : this.waiting);
    this.notify();
  }

  /** @param {() => Promise<void>} task */
  async #attempt(task) {
    try {
      await task();
      return true;
    } catch (error) {
      await this.#reopen();
      this.say({ notice: noticeOf(error), mood: "error" });
      return false;
    }
  }

  /** A connection that is down says so itself, and calls again when it is back. */
  async #reopen() {
    const state = await ask(this.connection, "open").catch(() => this.state);
    if (JSON.stringify(state) !== JSON.stringify(this.state)) await this.#follow(state);
  }

  /** Adopts a state in which things may have moved. @param {State} state */
  async #follow(state) {
    const [from, to] = [this.state.revision, state.revision];
    const asked = this.followers.flatMap((follower) => {
      const path = from !== to && follower.path();
      return path ? [{ follower, path }] : [];
    });
    const paths = asked.map(({ path }) => path);
    const moved = paths.length > 0 ? await ask(this.connection, "follow", { from, to, paths }).catch(() => []) : [];
    const moves = asked.map(({ follower, path }, index) => {
      const isStillThere = isSame(follower.path() ?? [], path);
      return () => isStillThere && follower.move(moved[index] ?? null);
    });
    this.#adopt(state);
    for (const move of moves) move();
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

/** @param {KeyPath} one @param {KeyPath} other */
export function isSame(one, other) {
  return one.length === other.length && one.every((step, index) => step === other[index]);
}

/** @param {number} value @param {number} least @param {number} most */
function within(value, least, most) {
  return Math.max(least, Math.min(Math.trunc(value) || 0, most));
}
