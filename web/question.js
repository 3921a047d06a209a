// Asks the user something, in a dialog.

import { noticeOf } from "./connection.js";
import { button, noticeBox } from "./controls.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Resolves with the answer, or with nothing if the dialog was dismissed.
 * @param {string} title
 * @param {Child} content
 * @param {string[]} answers
 * @param {string} [dismissal]
 * @returns {Promise<string | undefined>}
 */
export function question(title, content, answers, dismissal = answers.length > 0 ? "Cancel" : "Close") {
  const buttons = answers.map((answer) => button(answer, () => dialog.close(answer)));
  const dialog = show(
    title,
    content,
    h(
      "div",
      { class: "row" },
      buttons,
      button(dismissal, () => dialog.close()),
    ),
  );
  return closed(dialog);
}

/**
 * A dialog with fields. It stays open, with all that was typed, until `submit` succeeds or it is dismissed.
 * @param {string} title
 * @param {Child} fields
 * @param {string} label That of its button.
 * @param {(values: FormData) => Promise<unknown>} submit
 */
export function form(title, fields, label, submit) {
  const refusal = h("div", { role: "alert" });
  const confirm = h("button", { type: "submit", class: "button primary" }, label);
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (confirm.ariaDisabled === "true") return;
    confirm.ariaDisabled = "true";
    try {
      await submit(new FormData(element));
      dialog.close(label);
    } catch (error) {
      refusal.replaceChildren(noticeBox(noticeOf(error), "error"));
    }
    confirm.ariaDisabled = null;
  };
  const buttons = h(
    "div",
    { class: "row" },
    confirm,
    button("Cancel", () => dialog.close()),
  );
  // Nothing typed here is saved before it is submitted, so the browser asks before the page goes.
  const hold = (/** @type {Event} */ event) => event.preventDefault();
  const oninput = () => addEventListener("beforeunload", hold);
  const element = h("form", { class: "form", onsubmit, oninput }, fields, refusal, buttons);
  const dialog = show(title, element);
  return closed(dialog).finally(() => removeEventListener("beforeunload", hold));
}

/** @param {string} title @param {Child[]} content */
function show(title, ...content) {
  const dialog = h("dialog", { class: "question card", "aria-label": title }, h("h2", null, title), content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {HTMLDialogElement} dialog @returns {Promise<string | undefined>} */
function closed(dialog) {
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue || undefined);
    });
  });
}
