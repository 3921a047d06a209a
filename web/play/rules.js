// The design's rules sheet, over the table.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { exportFile } from "../download.js";
import { askEngine } from "./engine.js";

/** @import { Connection } from "../connection.js" */

const KEYS =
  "On this page: click or drag a die, or choose with the arrow keys and Enter. S scraps your die, and P pauses.";

/** Resolves when it has been closed. @param {Connection} connection @param {(error: unknown) => void} fail */
export async function showRules(connection, fail) {
  const pages = await askEngine(connection, "rules");
  const images = pages.map(({ svg, text }) =>
    h("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), alt: text }),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "play-rules", "aria-label": "Rules", closedby: "any" },
    h(
      "header",
      null,
      h("small", null, KEYS),
      button("Print and play", () => exportFile(connection, "pdf").catch(fail), { icon: "download", id: "rules-pdf" }),
      button("Close", () => dialog.close(), { icon: "close", iconOnly: true }),
    ),
    h("div", { tabindex: 0, autofocus: true }, images),
  );
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  for (const { src } of images) URL.revokeObjectURL(src);
}
