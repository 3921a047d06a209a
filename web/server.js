// The connection to `diceworks watch`.

import { OutOfReach } from "./connection.js";

/** @import { Connection, HostStatus, Listener, WorkOptions } from "./connection.js" */
/** @import { Progress, Request, Work, WorkReply } from "./types.js" */

/** @typedef {{ token: string, project: string, status: HostStatus & { version: number, key: string } }} Session */

const RETRY_MS = 500;
/** A request of up to this many characters can outlive the page. */
const SMALL = 4000;
const FORBIDDEN = 403;
const STOPPED = {
  message: `The program on port ${location.port} has stopped, so nothing can be saved`,
  help: `run \`diceworks watch --port ${location.port}\` again, with your design, and this page carries on`,
};

/** @returns {Promise<Connection>} */
export async function connectToServer() {
  let session = await readSession("");

  /** @param {string} address @param {Request | Work} message @param {AbortSignal} [signal] */
  async function post(address, message, signal) {
    const headers = { "Content-Type": "application/json", "Diceworks-Token": session.token };
    const body = JSON.stringify(message);
    const request = {
      method: "POST",
      headers,
      body,
      signal,
      keepalive: message.kind === "change" && body.length < SMALL,
    };
    const response = await fetch(address, request).catch((error) => {
      throw signal?.aborted ? error : new OutOfReach(STOPPED);
    });
    // A new run has a new token, which the page is about to learn.
    if (response.status === FORBIDDEN) throw new OutOfReach(STOPPED);
    if (!response.ok) throw new Error(`The program answered “${await response.text()}”`);
    return response;
  }

  /** @param {Work} work @param {WorkOptions} options @returns {Promise<WorkReply>} */
  async function work(work, { progress, signal } = {}) {
    for await (const text of lines(await post("/work", work, signal))) {
      /** @type {{ progress: Progress } | { reply: WorkReply }} */
      const line = JSON.parse(text);
      if ("reply" in line) return line.reply;
      progress?.(line.progress);
    }
    throw new OutOfReach(STOPPED);
  }

  /**
   * The server holds each request until it has news. A browser allows a server only a few
   * connections, so a tab that is out of sight gives up its own.
   * @param {Listener} listener
   */
  async function listen(listener) {
    let query = "";
    for (;;) {
      const hidden = new AbortController();
      document.addEventListener("visibilitychange", () => hidden.abort(), { signal: hidden.signal });
      try {
        const { project } = session;
        const next = await readSession(query, hidden.signal);
        // Nothing that is open or waiting here is meant for another design.
        if (next.project !== project) return location.reload();
        session = next;
        listener.status(session.status);
        // A new run may have the same key, and other flags.
        listener.changed(query ? session.status.key : undefined);
        query = `?after=${session.status.version}`;
      } catch {
        query = "";
        if (!hidden.signal.aborted) {
          listener.status({ text: "Stopped", problem: STOPPED, stopped: true });
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
      hidden.abort();
      if (document.hidden) {
        await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
      }
    }
  }

  /** @param {Request} request */
  async function send(request) {
    const response = await post("/send", request);
    return response.json().catch(() => Promise.reject(new OutOfReach(STOPPED)));
  }

  return { send, work, listen, project: session.project, pdfAddress: "/print.pdf" };
}

/** @param {string} query @param {AbortSignal} [signal] @returns {Promise<Session>} */
async function readSession(query, signal) {
  return (await fetch(`/session${query}`, { signal })).json();
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const [first, ...others] = chunk.value.split("\n");
    begun += first;
    for (const next of others) {
      yield begun;
      begun = next;
    }
  }
}
