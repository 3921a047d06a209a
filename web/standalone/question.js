// Asks the user something, in a dialog.

import { button } from "../controls.js";
import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * Resolves with the answer, or with nothing if the dialog was dismissed.
 * @param {string} title
 * @param {Child} content
 * @param {string[]} answers
 * @returns {Promise<string | undefined>}
 */
export function question(title, content, answers) {
  const buttons = answers.map((answer) => button(answer, () => dialog.close(answer)));
  const dismiss = button(answers.length > 0 ? "Cancel" : "Close", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "question card", "aria-label": title },
    h("h2", null, title),
    content,
    h("div", { class: "row" }, buttons, dismiss),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue || undefined);
    });
  });
}
