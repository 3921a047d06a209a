// The connection to `diceworks watch`.

import { Refusal } from "./connection.js";

/** @import { Connection, HostStatus, Listener, WorkOptions } from "./connection.js" */
/** @import { Progress, Work, WorkReply } from "./types.js" */

/** @typedef {{ token: string, status: HostStatus & { version: number, key: string } }} Session */

const RETRY_MS = 500;
const STOPPED = {
  message: `The program on port ${location.port} has stopped, so nothing can be saved`,
  help: `run \`diceworks watch --port ${location.port}\` again, with your design, and this page carries on`,
};

/** @returns {Promise<Connection>} */
export async function connectToServer() {
  let session = await readSession("");

  /** @param {string} address @param {unknown} message @param {AbortSignal} [signal] */
  async function post(address, message, signal) {
    const headers = { "Content-Type": "application/json", "Diceworks-Token": session.token };
    const request = { method: "POST", headers, body: JSON.stringify(message), signal };
    const response = await fetch(address, request).catch((error) => {
      throw signal?.aborted ? error : new Refusal(STOPPED);
    });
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
    throw new Refusal(STOPPED);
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
        session = await readSession(query, hidden.signal);
        listener.status(session.status);
        // A new run has the same key and no history.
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

  return { send: async (request) => (await post("/send", request)).json(), work, listen, pdfAddress: "/print.pdf" };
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
