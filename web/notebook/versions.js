// The list of versions, newest first, each with its note and its games.

import { button, count, noticeBox } from "../controls.js";
import { classes, h } from "../dom.js";
import { question } from "../question.js";
import { addNote, enterGame, keepVersion } from "./forms.js";

/** @import { KeptVersion } from "../types.js" */
/** @import { Game, Notebook } from "./notebook.js" */

const DAY = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });

/** @param {Notebook} notebook */
export function versionList(notebook) {
  const { contents, games, numbers, review, store } = notebook;
  if (!contents) return null;
  const now = store.state.version;
  const played = Map.groupBy(games.entries(), ([, game]) => String(game.version ?? now));
  const unkept = [...played.keys()].filter((version) => version !== now && !numbers.includes(version));
  const gamesOf = (/** @type {string} */ version) =>
    h(
      "ul",
      { class: "games" },
      played.get(version)?.map((entry) => gameRow(notebook, entry, version)),
    );
  return [
    present(notebook, numbers.includes(now) ? null : gamesOf(now)),
    review.refusal && noticeBox(review.refusal, "error"),
    review.answer?.pace && h("p", { id: "pace", class: "quiet" }, review.answer.pace),
    contents.kept.toReversed().map((kept) => keptCard(notebook, kept, gamesOf(kept.version))),
    unkept.map((version) =>
      h("section", { class: "card version", key: version }, heading(version, "was never kept"), gamesOf(version)),
    ),
  ];
}

/** @param {string} version @param {string} [remark] */
function heading(version, remark) {
  return h("h2", null, `Version ${version} `, remark && h("small", null, remark));
}

/** @param {Notebook} notebook @param {Node | null} games */
function present(notebook, games) {
  const { version, is_sound } = notebook.store.state;
  const standing = notebook.contents?.standing ?? "unknown";
  const says = {
    not_kept: "It has not been kept. Keep it before you print it, and you can always come back to it.",
    kept: "It is just as you kept it.",
    changed: `It has changed since you kept version ${version}.`,
    unknown: is_sound ? `The kept version ${version} cannot be opened.` : "It has errors, so it cannot be kept yet.",
  };
  const keep = button(
    standing === "not_kept" ? "Keep this version" : `Keep as ${notebook.contents?.next}`,
    () => keepVersion(notebook),
    {
      id: "keep",
      class: "primary",
    },
  );
  return h(
    "section",
    { id: "present", class: "card version" },
    h("h2", null, "The design now ", h("small", null, version)),
    h("p", null, says[standing]),
    games,
    h(
      "div",
      { class: "row" },
      is_sound && standing !== "kept" && keep,
      standing === "not_kept" &&
        button("Enter a game", () => enterGame(notebook, version), { icon: "plus", class: "enter" }),
    ),
  );
}

/** @param {Notebook} notebook @param {KeptVersion} kept @param {Node} games */
function keptCard(notebook, { version, note }, games) {
  const { contents, pair, review, store } = notebook;
  const damage = review.answer?.damaged.find(([damaged]) => damaged === version)?.[1];
  const isPresent = version === store.state.version && contents?.standing === "kept";
  const compare = () => {
    notebook.choose({ old: version, new: null });
    document.querySelector("#comparison")?.scrollIntoView();
  };
  return h(
    "section",
    {
      class: classes("card version", (pair?.old === version || pair?.new === version) && "compared"),
      key: version,
      "data-version": version,
    },
    heading(version),
    note && h("p", { class: "note" }, note),
    damage && noticeBox(damage, "error"),
    games,
    h(
      "div",
      { class: "row" },
      button("Enter a game", () => enterGame(notebook, version), { icon: "plus", class: "enter" }),
      isPresent && !note && button("Add a note", () => addNote(notebook), { icon: "pencil" }),
      !damage && !isPresent && button("Compare", compare, { class: "compare" }),
      !damage && !isPresent && button("Go back", () => goBack(notebook, version), { icon: "undo", class: "go-back" }),
    ),
  );
}

/** @param {Notebook} notebook @param {string} version */
async function goBack(notebook, version) {
  const left = notebook.contents?.standing === "kept" ? "is kept" : "has not been kept, but stays in the History";
  const says = `The design becomes version ${version} again, with its pictures. What it is now ${left}. Your games stay.`;
  if (!(await question(`Go back to version ${version}?`, h("p", null, says), ["Go back"]))) return;
  await notebook.attempt(() => notebook.send({ kind: "go_back", version }));
  notebook.choose(undefined);
}

/** @param {Notebook} notebook @param {[number, Game]} entry @param {string} version */
function gameRow(notebook, [index, game], version) {
  const { store, review } = notebook;
  const { revision } = store.state;
  const remove = () => store.edit([{ kind: "remove", path: ["playtest", index] }], revision);
  const winner = (/** @type {string} */ color) => [" ", h("span", { class: `winner ${color}` }, color)];
  const small = { iconOnly: true, class: "plain" };
  return h(
    "li",
    { key: index },
    h(
      "div",
      null,
      h("strong", null, [day(game.date), game.side].filter(Boolean).join(" · ")),
      h("p", null, facts(game), game.winning_tracks?.length ? [", won on", game.winning_tracks.map(winner)] : null),
      game.notes && h("p", { class: "note" }, game.notes),
      h(
        "p",
        { class: "quiet simulated" },
        review.answer ? review.answer.games[index] : !review.refusal && "Simulating…",
      ),
    ),
    button("Correct this game", () => enterGame(notebook, version, index), { ...small, icon: "pencil" }),
    button("Remove this game", remove, { ...small, icon: "trash" }),
  );
}

/** @param {Game} game */
function facts({ players, rounds, minutes }) {
  return [count(players ?? 0, "player"), count(rounds ?? 0, "round"), minutes && count(minutes, "minute")]
    .filter(Boolean)
    .join(", ");
}

/** @param {string | undefined} date */
function day(date) {
  return date && /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) ? DAY.format(Date.parse(date)) : date;
}
