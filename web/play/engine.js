// The game's requests to the core.

import { ask } from "../connection.js";

/** @import { BodyOf, Connection } from "../connection.js" */
/** @import { PlayReply, PlayRequest } from "./types.js" */

/**
 * @template {PlayRequest["kind"]} Kind
 * @param {Connection} connection
 * @param {Kind} kind
 * @param {BodyOf<PlayRequest, Kind>} [body]
 * @returns {Promise<BodyOf<PlayReply, Kind>>}
 */
export async function askEngine(connection, kind, body) {
  const reply = await ask(connection, "play", /** @type {PlayRequest} */ ({ kind, body }));
  return /** @type {BodyOf<PlayReply, Kind>} */ (reply.body);
}
