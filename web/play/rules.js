// The game's rules, over the table: the sheet as it prints or, on a small screen, its words.

import { button } from "../controls.js";
import { h } from "../dom.js";

/** @import { Say } from "./prompts.js" */
/** @import { RulesBlock, RulesSheet } from "./types.js" */

const TAGS = /** @type {const} */ ({ heading: "h3", subheading: "h4", paragraph: "p", note: "small" });

/**
 * Opens at once, so that a second click cannot open it again, and resolves when it has been closed.
 * @param {Say} say @param {HTMLElement} parent @param {Promise<RulesSheet>} sheet @param {(() => unknown) | undefined} print
 */
export async function showRules(say, parent, sheet, print) {
  const hints = [h("small", { class: "by-keys" }, say("keys")), h("small", { class: "by-touch" }, say("touch"))];
  const body = h("div", { tabindex: 0, autofocus: true }, hints);
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "play-rules", "aria-label": say("rules") },
    h(
      "header",
      null,
      h("h2", null, say("rules")),
      print && button(say("print"), print, { icon: "download", id: "rules-pdf" }),
      button(say("close"), () => dialog.close(), { icon: "close", iconOnly: true, id: "close-rules" }),
    ),
    body,
  );
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  parent.append(dialog);
  dialog.showModal();
  try {
    const { picture, blocks } = await sheet;
    const src = picture && URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" }));
    body.append(h("article", null, elements(blocks)), ...(src ? [h("img", { src, alt: "" })] : []));
    await closed;
    if (src) URL.revokeObjectURL(src);
  } finally {
    dialog.remove();
  }
}

/** Bullets that follow each other make one list. @param {RulesBlock[]} blocks */
function elements(blocks) {
  /** @type {HTMLElement[]} */
  const all = [];
  for (const { kind, runs } of blocks) {
    const words = runs.map(({ text, is_bold }) => (is_bold ? h("b", null, text) : text));
    if (kind === "bullet" && !all.at(-1)?.matches("ul")) all.push(h("ul"));
    if (kind === "bullet") all.at(-1)?.append(h("li", null, words));
    else all.push(h(TAGS[kind], null, words));
  }
  return all;
}
