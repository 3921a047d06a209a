// The page's one way to the core, which may be behind a server or in a worker.

/** @import { Notice, Progress, Reply, Request, Work, WorkReply } from "./types.js" */

/**
 * @typedef {object} Connection
 * @property {(request: Request) => Promise<Reply>} send Quick requests. They never wait for work.
 * @property {(work: Work, options?: WorkOptions) => Promise<WorkReply>} work Games, tuning and files.
 * @property {(listener: Listener) => void} listen
 * @property {string} [project] The same for the same project, across reloads and restarts.
 * @property {HostAction[]} [actions] What the host adds to the Files menu.
 * @property {string} [pdfAddress] Where a browser can show the PDF. Without it the PDF is a download.
 *
 * @typedef {{ progress?: (progress: Progress) => void, signal?: AbortSignal }} WorkOptions
 * @typedef {{ label: string, hint: string, run(): void | Promise<void> }} HostAction
 *
 * @typedef {object} Listener
 * @property {(key?: string) => void} changed The project may have changed, to the state with this key if it is known.
 * @property {(status: HostStatus) => void} status
 *
 * @typedef {object} HostStatus
 * @property {string} text Where the work is kept.
 * @property {Notice | null} [problem]
 * @property {{ notice: Notice, actions: { label: string, run(): unknown }[] }[]} [advice]
 * @property {boolean} [stopped] Whether the core is out of reach.
 */

/**
 * @template {{ kind: string }} Message
 * @template {string} Kind
 * @typedef {Extract<Message, { kind: Kind }> extends { body: infer Body } ? Body : undefined} BodyOf
 */

/** The core would not do what was asked, and says why. */
export class Refusal extends Error {
  /** @param {Notice} notice */
  constructor(notice) {
    super(notice.message);
    this.notice = notice;
  }
}

/** The core did not hear, or its answer was lost. It may be back. */
export class OutOfReach extends Refusal {}

/** @param {unknown} error @returns {Notice} */
export function noticeOf(error) {
  if (error instanceof Refusal) return error.notice;
  return { message: error instanceof Error ? error.message : String(error), help: "reload the page" };
}

/**
 * @template {Request["kind"]} Kind
 * @param {Connection} connection
 * @param {Kind} kind
 * @param {BodyOf<Request, Kind>} [body]
 * @returns {Promise<BodyOf<Reply, Kind>>}
 */
export async function ask(connection, kind, body) {
  const reply = await connection.send(/** @type {Request} */ ({ kind, body }));
  return /** @type {BodyOf<Reply, Kind>} */ (unwrap(reply));
}

/**
 * @template {Work["kind"]} Kind
 * @param {Connection} connection
 * @param {Kind} kind
 * @param {BodyOf<Work, Kind>} body
 * @param {WorkOptions} [options]
 * @returns {Promise<BodyOf<WorkReply, Kind>>}
 */
export async function work(connection, kind, body, options) {
  const reply = await connection.work(/** @type {Work} */ ({ kind, body }), options);
  return /** @type {BodyOf<WorkReply, Kind>} */ (unwrap(reply));
}

/** @param {Reply | WorkReply} reply @returns {unknown} */
function unwrap(reply) {
  if (reply.kind === "refused") throw new Refusal(reply.body);
  return reply.body;
}
