// The dialog that lists this browser's projects.

import { button } from "../controls.js";
import { h, patch } from "../dom.js";
import { question } from "../question.js";
import { listings, remove } from "./library.js";

/** @import { ProjectFiles } from "./files.js" */
/** @import { Listing } from "./library.js" */
/** @import { OpenProject } from "./open-project.js" */

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
const FORGETTING = [
  "Every browser forgets them when its data is cleared, and a private window when it closes.",
  "Safari forgets them after seven days of browsing without a visit to this page.",
  "Firefox ties them to where this file is. If you moved or renamed it, put it back to find them.",
];

/** @param {OpenProject} open @param {ProjectFiles} files */
export async function showProjects(open, files) {
  const list = h("ul", { class: "projects" });
  const refresh = async () => patch(list, (await listings().catch(() => [])).map(row));

  /** @param {Listing} listing */
  function row(listing) {
    const { id, title, design, time, isEdited, sharedAt } = listing;
    const isOpen = id === open.project.listing.id;
    const facts = [
      sharedAt === undefined ? design : "A shared copy",
      `${isEdited ? "edited" : "opened"} ${WHEN.format(time)}`,
    ];
    const discard = () => files.attempt(() => confirmRemoval(listing));
    return h(
      "li",
      { key: id, "aria-current": isOpen || null },
      h("div", null, h("strong", null, title), h("small", null, facts.join(" · "))),
      isOpen
        ? h("span", { class: "quiet" }, "Open in this tab")
        : [
            button("Open", () => files.attempt(() => files.goTo(id)), { class: "open" }),
            button(`Delete ${title}`, discard, { icon: "trash", iconOnly: true, class: "plain delete" }),
          ],
    );
  }

  /** @param {Listing} listing */
  async function confirmRemoval({ id, title }) {
    const warning = "Its history, versions and playtests go with it. Only a file that you saved can bring it back.";
    if (!(await question(`Delete ${title}?`, h("p", null, warning), ["Delete it"]))) return;
    await remove(id);
    open.tellOtherTabs();
    await refresh();
  }

  await refresh();
  const caution = h(
    "div",
    { class: "quiet" },
    h(
      "p",
      null,
      "These are in this browser alone. Save project gives you a file of the open one, which is yours to keep.",
    ),
    h(
      "ul",
      null,
      FORGETTING.map((line) => h("li", null, line)),
    ),
  );
  const actions = { "New project": () => files.startNew(), "Save project": () => files.save() };
  const answer = await question("Projects", [list, caution], Object.keys(actions));
  if (answer) await actions[/** @type {keyof typeof actions} */ (answer)]();
}
