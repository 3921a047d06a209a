// Every version of the design that is kept, and the way back to each.

import { button, card, count } from "../controls.js";
import { h } from "../dom.js";

/** @import { Editor } from "./editor.js" */
/** @import { HistoryEntry } from "../types.js" */

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const MOST_LISTED = 12;

/** @param {Editor} editor */
export function historyPanel(editor) {
  const entries = editor.answers.get("history") ?? [];
  return card(
    "versions",
    "History",
    h("p", { class: "quiet" }, "The last 200 versions, from this page and from other programs. Going back loses none."),
    h(
      "ol",
      { class: "history" },
      entries.map((entry, index) => item(editor, entry, index === 0)),
    ),
  );
}

/** @param {Editor} editor @param {HistoryEntry} entry @param {boolean} isLast */
function item(editor, { number, unix_time, label, is_from_page }, isLast) {
  const isOpen = editor.previewed === number;
  const facts = [isLast && "Newest", MOMENT.format(unix_time * 1000), is_from_page ? "this page" : "found in the file"];
  const toggle = () => editor.set({ previewed: isOpen ? null : number });
  return h(
    "li",
    { key: number },
    h(
      "button",
      { type: "button", "aria-expanded": isOpen, onclick: toggle },
      label,
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    isOpen && preview(editor, number),
  );
}

/** @param {Editor} editor @param {number} number */
function preview(editor, number) {
  const changes = editor.answers.get("preview", number);
  if (!changes) return null;
  const go = async () => (await editor.store.travel({ kind: "version", number })) && editor.set({ previewed: null });
  return h(
    "div",
    null,
    h("small", null, changes.length > 0 ? "Going back would change:" : "It prints and plays as the design does now."),
    changeList(changes, MOST_LISTED),
    button("Go back to this", go, { id: "go-back", icon: "undo" }),
  );
}

/** @param {string[]} changes @param {number} [most] */
export function changeList(changes, most = changes.length) {
  const more = changes.length > most ? [`And ${count(changes.length - most, "more change")}`] : [];
  return h(
    "ul",
    { class: "changes" },
    [...changes.slice(0, most), ...more].map((change) => h("li", null, change)),
  );
}
