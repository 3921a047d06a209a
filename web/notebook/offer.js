// Offers the next version number, once the boards or rules are not those that were kept under this one.

import { ask } from "../connection.js";
import { button, noticeBox } from "../controls.js";

/** @import { Store } from "../store.js" */
/** @import { NotebookReply } from "../types.js" */

/** The next number, which is asked for once each time that the offer comes up. @type {{ after: string, next?: string } | undefined} */
let offer;

/** @param {Store} store */
export function versionBanner(store) {
  const { version, problems } = store.state;
  if (!problems.some(({ path, is_error }) => !is_error && path?.join(".") === "game.version")) {
    offer = undefined;
    return null;
  }
  if (offer?.after !== version) {
    const asked = { after: version };
    offer = asked;
    const answered = (/** @type {NotebookReply} */ { next, standing }) =>
      standing === "changed" && Object.assign(asked, { next }) && store.notify();
    // The warning stays among the design's problems.
    ask(store.connection, "notebook", { kind: "read" }).then(answered, () => {});
  }
  const { next } = offer;
  if (!next || document.body.dataset.route === "play") return null;
  const notice = {
    message: `this is no longer the version ${version} that you kept`,
    help: "a new number tells their printed pages apart",
  };
  const renumber = () => store.edit([{ kind: "set", path: ["game", "version"], value: next }]);
  return noticeBox(notice, "warning", button(`Call it ${next}`, renumber, { id: "next-version", class: "primary" }));
}
