// News that concerns the whole page.

import { button, count, noticeBox } from "./controls.js";
import { h } from "./dom.js";
import { versionBanner } from "./notebook/offer.js";

/** @import { Store } from "./store.js" */
/** @import { LostEdit } from "./types.js" */

/** What stays until it is put right. @param {Store} store */
export function banners(store) {
  const { problem, stopped, advice = [] } = store.status;
  const { unkept, lost } = store.state;
  const waiting = stopped && store.waiting.length > 0 && `${count(store.waiting.length, "edit")} will be made then.`;
  return [
    problem && noticeBox(problem, "error", waiting && h("strong", null, waiting)),
    unkept && noticeBox(unkept, "warning"),
    lost.length > 0 && clash(store),
    advice.map(({ notice, actions }) =>
      noticeBox(
        notice,
        "warning",
        h(
          "div",
          { class: "row" },
          actions.map(({ label, run }) => button(label, run)),
        ),
      ),
    ),
    versionBanner(store),
  ];
}

/** By the id of each lost edit that is in doubt, whether the designer chose it. @type {Map<string, boolean>} */
const choices = new Map();

/** @param {Store} store */
function clash(store) {
  const { lost } = store.state;
  const doubts = lost.filter(({ is_in_doubt }) => is_in_doubt);
  const ids = lost.filter(({ id, is_in_doubt }) => !is_in_doubt || choices.get(id)).map(({ id }) => id);
  const settle = async (/** @type {import("./types.js").Destination} */ to) =>
    (await store.travel(to)) && choices.clear();
  const notice = {
    message: `another program saved an older copy over ${count(lost.length, "edit")} made here`,
    help:
      doubts.length > 0 ? "choose where the two disagree. Both stay in the History" : "its own changes stay either way",
  };
  return noticeBox(
    notice,
    "warning",
    h(
      "div",
      { class: "row" },
      button("Bring my edits back", () => settle({ kind: "restore", ids }), {
        id: "restore",
        class: "primary",
        disabled: doubts.some(({ id }) => !choices.has(id)),
      }),
      button("Leave it as saved", () => settle({ kind: "as_saved" }), { id: "as-saved" }),
    ),
    h(
      "ul",
      { id: "lost", class: "lost" },
      [...doubts, ...lost.filter((edit) => !edit.is_in_doubt)].map((edit) => lostEdit(store, edit)),
    ),
  );
}

/** @param {Store} store @param {LostEdit} edit */
function lostEdit(store, { id, place, saved, mine, is_in_doubt }) {
  const option = (/** @type {boolean} */ isMine) => {
    const words = [h("small", null, isMine ? "Mine: " : "Saved: "), isMine ? mine : saved];
    const onchange = () => choices.set(id, isMine) && store.notify();
    const radio = is_in_doubt && h("input", { type: "radio", name: id, checked: choices.get(id) === isMine, onchange });
    return h(radio ? "label" : "span", null, radio, words);
  };
  return h("li", { key: id }, h("b", null, place), option(false), option(true));
}

/** The answer to the last thing that the user did. @param {Store} store */
export function toast(store) {
  if (!store.message) return null;
  const dismiss = button("Dismiss", () => store.say(null), { icon: "close", iconOnly: true, class: "plain" });
  return noticeBox(store.message.notice, store.message.mood, dismiss);
}
