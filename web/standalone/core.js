// One copy of the core, in a worker of its own. It answers requests in order.

import { Refusal } from "../connection.js";
import { unpacked } from "./bytes.js";

/** @import { BodyOf } from "../connection.js" */
/** @import { Progress } from "../types.js" */
/** @import { CoreMessage, CoreRequest } from "./types.js" */
/** @typedef {{module: WebAssembly.Module, script: string}} Program */

/** @returns {Promise<Program>} */
export async function compile() {
  const [core, worker] = await Promise.all([unpacked("core").arrayBuffer(), unpacked("worker").text()]);
  const script = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  return { module: await WebAssembly.compile(core), script };
}

export class Core {
  isClosed = false;
  /** @type {{resolve(body: unknown): void, reject(error: unknown): void, progress?: (progress: Progress) => void}[]} */
  #waiting = [];
  #worker;

  /** @param {Program} program */
  constructor({ module, script }) {
    this.#worker = new Worker(script);
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.close(new Error(`the core stopped: ${message}`));
    this.#worker.onmessageerror = () => this.close(new Error("this browser cannot run the core"));
    this.#worker.postMessage(module);
  }

  /**
   * @template {CoreRequest["kind"]} Kind
   * @param {Kind} kind
   * @param {BodyOf<CoreRequest, Kind>} [body]
   * @param {(progress: Progress) => void} [progress]
   * @returns {Promise<BodyOf<CoreMessage, Kind>>}
   */
  ask(kind, body, progress) {
    if (this.isClosed) return Promise.reject(new Error("the core has stopped"));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject, progress });
      this.#worker.postMessage({ kind, body });
    });
  }

  /** @param {unknown} [reason] What the requests that are still open fail with. */
  close(reason) {
    this.isClosed = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  /** @param {CoreMessage} message */
  #hear(message) {
    if (message.kind === "progress") this.#waiting[0]?.progress?.(message.body);
    else if (message.kind === "crashed") this.close(new Error(`the core stopped: ${message.body}`));
    else if (message.kind === "refused") this.#waiting.shift()?.reject(new Refusal(message.body));
    else this.#waiting.shift()?.resolve("body" in message ? message.body : undefined);
  }
}
