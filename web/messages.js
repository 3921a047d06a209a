// News that concerns the whole page.

import { button, noticeBox } from "./controls.js";
import { h } from "./dom.js";

/** @import { Store } from "./store.js" */

/** What stays until it is put right. @param {Store} store */
export function banners(store) {
  const { problem } = store.status;
  const { clash } = store.state;
  const choices = h(
    "div",
    { class: "row" },
    button("Bring my edits back", () => store.act({ type: "restore" }), { class: "primary" }),
    button("Leave it as saved", () => store.act({ type: "keep" })),
  );
  return [problem && noticeBox(problem, "error"), clash && noticeBox(clash, "warning", choices)];
}

/** The answer to the last thing that the user did. @param {Store} store */
export function toast(store) {
  if (!store.message) return null;
  const { notice, mood, retry } = store.message;
  const dismiss = button("Dismiss", () => store.say(null), { icon: "close", iconOnly: true, class: "plain" });
  return noticeBox(notice, mood, retry && button("Make it now", retry), dismiss);
}
