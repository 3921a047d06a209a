// The dialogs that keep a version and enter a game.

import { Refusal } from "../connection.js";
import { capitalized } from "../controls.js";
import { h } from "../dom.js";
import { form } from "../question.js";

/** @import { Child } from "../dom.js" */
/** @import { Store } from "../store.js" */
/** @import { Edit } from "../types.js" */
/** @import { Game, Notebook } from "./notebook.js" */

/** @param {string} label @param {Child} control @param {string} [hint] */
const field = (label, control, hint) => h("label", null, h("b", null, label), control, hint && h("small", null, hint));

/** A dialog shows why an edit was refused, and keeps what was typed. @param {Store} store @param {Promise<boolean>} edit */
async function insist(store, edit) {
  if (await edit) return;
  const notice = store.message?.notice ?? { message: "the design was not changed", help: "try again" };
  store.say(null);
  throw new Refusal(notice);
}

function noteField() {
  const hint = "This note is public: it is printed on the change sheet. Once kept, it cannot be changed.";
  return field("What is new in it", h("textarea", { name: "note", rows: 3, autofocus: true }), hint);
}

/** To a version that was kept without one, while the design is still that version. @param {Notebook} notebook */
export function addNote(notebook) {
  return form("Add a note", noteField(), "Keep", (values) =>
    notebook.send({ kind: "keep", note: String(values.get("note")) }),
  );
}

/** @param {Notebook} notebook */
export function keepVersion(notebook) {
  const { store, contents } = notebook;
  const number = contents?.standing === "not_kept" ? store.state.version : contents?.next;
  const fields = [
    field("Version", h("input", { type: "text", name: "version", required: true, value: number })),
    noteField(),
  ];
  return form("Keep this version", fields, "Keep", async (values) => {
    const version = String(values.get("version")).trim();
    if (notebook.numbers.includes(version)) {
      throw new Refusal({ message: `version ${version} has been kept already`, help: "choose another number" });
    }
    await notebook.send({ kind: "keep", note: String(values.get("note")), version });
    notebook.choose(undefined);
  });
}

/** @param {Notebook} notebook @param {string} version @param {number} [index] That of a game to correct. */
export function enterGame(notebook, version, index) {
  const { store, games, contents } = notebook;
  const { state } = store;
  const last = games.at(-1);
  /** @type {Partial<Game>} */
  const game =
    index === undefined
      ? { side: state.sides[store.side]?.name, players: last?.players, date: today() }
      : { ...games[index] };
  const kept = contents?.kept.find((kept) => kept.version === version);
  const sides = kept?.sides.length ? kept.sides : state.sides.map(({ name }) => name);
  const number = (/** @type {"players" | "rounds" | "minutes"} */ name, /** @type {object} */ more) =>
    field(capitalized(name), h("input", { type: "number", name, min: 1, value: game[name], ...more }));
  const option = (/** @type {string} */ name) => h("option", { selected: name === game.side }, name);
  const ticks = h("div", { class: "row" });
  const offerTracks = (/** @type {string | undefined} */ name, /** @type {string[]} */ ticked) => {
    // The page knows the tracks only of today's version.
    const tracks = state.sides.find((side) => side.name === name && version === state.version)?.tracks;
    const isSaved = (/** @type {string} */ color) => name === game.side && game.winning_tracks?.includes(color);
    const colors = COLORS.filter((color) => isSaved(color) || (tracks?.some((track) => track.color === color) ?? true));
    ticks.replaceChildren(...colors.map((color) => trackTick(color, ticked.includes(color))));
  };
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    offerTracks(target.value, new FormData(target.form ?? undefined).getAll("winning_tracks").map(String));
  const offered = [...new Set([...sides, ...(index === undefined ? [] : [game.side ?? ""])])];
  offerTracks(game.side, game.winning_tracks ?? []);
  const mayKeep = !kept && version === state.version && contents?.standing === "not_kept";
  const fields = [
    h(
      "div",
      { class: "abreast" },
      field("Side", h("select", { name: "side", onchange }, offered.map(option))),
      field("Date", h("input", { type: "date", name: "date", value: game.date })),
    ),
    h(
      "div",
      { class: "abreast" },
      number("players", { required: true, max: 8, autofocus: true }),
      number("rounds", { required: true, max: 1000 }),
      number("minutes", { step: "any", max: 10000 }),
    ),
    h("fieldset", null, h("legend", null, "The tracks that the winner finished"), ticks),
    field(
      "Notes",
      h("textarea", { name: "notes", rows: 3 }, game.notes),
      "Private: never printed, released or shared.",
    ),
    mayKeep &&
      h(
        "label",
        { class: "tick" },
        h("input", { type: "checkbox", name: "keep", checked: true }),
        `Keep version ${version} as it is now, so that this game stays with these boards`,
      ),
  ];
  const { revision } = state;
  return form(`A game of version ${version}`, fields, "Save", async (values) => {
    if (values.has("keep") && !notebook.numbers.includes(version)) await notebook.send({ kind: "keep", note: "" });
    const entered = { ...entry(values), version };
    const path = ["playtest", index ?? games.length];
    const kept = Object.entries(entered).filter(([, value]) => value !== undefined);
    /** @type {Edit[]} */
    const edits =
      index === undefined
        ? [{ kind: "insert", path, value: Object.fromEntries(kept) }]
        : Object.entries(entered).map(([key, value]) =>
            value === undefined
              ? { kind: "remove", path: [...path, key] }
              : { kind: "set", path: [...path, key], value },
          );
    await insist(store, store.edit(edits, revision));
  });
}

const COLORS = ["red", "green", "blue", "yellow"];

/** @param {string} color @param {boolean} checked */
function trackTick(color, checked) {
  const box = h("input", { type: "checkbox", name: "winning_tracks", value: color, checked });
  return h("label", { class: "tick" }, box, capitalized(color));
}

/** What was left empty is undefined. @param {FormData} values */
function entry(values) {
  const text = (/** @type {string} */ name) => String(values.get(name)).trim() || undefined;
  const number = (/** @type {string} */ name) => Number(text(name)) || undefined;
  const tracks = values.getAll("winning_tracks").map(String);
  return {
    side: text("side"),
    players: number("players"),
    rounds: number("rounds"),
    minutes: number("minutes"),
    date: text("date"),
    winning_tracks: tracks.length > 0 ? tracks : undefined,
    notes: text("notes"),
  };
}

/** Where the user is. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
