// A game as the page owns it: its design, its seed and its timed moves. The core may forget it at any time, and is
// then given the record again.

import { ask } from "../connection.js";

/** @import { BodyOf, Connection } from "../connection.js" */
/** @import { GameRecord, PlayReply, PlayRequest, Seating, TimedAction } from "./types.js" */

export const randomNumber = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export class Game {
  #table = randomNumber();
  #connection;

  /** @param {Connection} connection @param {Seating} wish */
  static async start(connection, wish) {
    const table = randomNumber();
    const { record, opening } = bodyOf(
      "start",
      await ask(connection, "play", { kind: "start", body: { table, wish } }),
    );
    const game = new Game(connection, record);
    game.#table = table;
    return { game, opening };
  }

  /** @param {Connection} connection @param {GameRecord} record */
  constructor(connection, record) {
    this.#connection = connection;
    this.record = record;
  }

  async resume() {
    return bodyOf("resume", await this.#send({ kind: "resume", body: { table: this.#table, record: this.record } }));
  }

  /** A move joins the record only once it has been answered. @param {TimedAction} timed */
  async act(timed) {
    const { moves } = this.record;
    const reply = await this.#insist({ kind: "act", body: { table: this.#table, number: moves.length, timed } });
    const update = bodyOf("act", reply);
    this.record = { ...this.record, moves: [...moves, timed] };
    return update;
  }

  async rules() {
    return bodyOf("rules", await this.#insist({ kind: "rules", body: { table: this.#table } }));
  }

  /** @param {PlayRequest} request */
  async #insist(request) {
    const reply = await this.#send(request);
    if (reply.kind !== "forgotten") return reply;
    await this.resume();
    return this.#send(request);
  }

  /** @param {PlayRequest} request */
  #send(request) {
    return ask(this.#connection, "play", request);
  }
}

/**
 * @template {PlayReply["kind"]} Kind
 * @param {Kind} kind @param {PlayReply} reply
 */
function bodyOf(kind, reply) {
  if (reply.kind !== kind || !("body" in reply)) throw new Error("the program has lost its place in the game");
  return /** @type {BodyOf<PlayReply, Kind>} */ (reply.body);
}
