// Where things are in the design file, and which part of a board shows them.

/** @import { BoardPart, Edit, KeyPath, ShownProblem, State, Value } from "../types.js" */

/** The panels of the tables that are not under Settings. @type {Record<string, "look" | "words">} */
const PANELS = { palette: "look", fonts: "look", art: "look", text: "words", terms: "words", pitch: "words" };

/** As in `side.track.label`. @param {KeyPath} path */
export const keyName = (path) => path.filter((step) => typeof step === "string").join(".");

/** @param {KeyPath} path */
export const fieldId = (path) => `field-${path.join("-")}`;

/** The panel that has the controls of a key’s table, if one does. @param {import("../store.js").Store} store @param {KeyPath} path @returns {"settings" | "look" | "words" | null} */
export function panelOf({ fields }, [name]) {
  const table = fields.get(String(name));
  return table?.input.kind === "table" && table.quantity === "one" ? (PANELS[table.name] ?? "settings") : null;
}

/** @param {number} side @returns {KeyPath} */
export const sidePath = (side) => ["side", side];

/** @param {number} side @param {number} track @returns {KeyPath} */
export const trackPath = (side, track) => [...sidePath(side), "track", track];

/** @param {number} side @param {number} track @param {number} stage @returns {KeyPath} */
export const boxPath = (side, track, stage) => [...trackPath(side, track), "boxes", stage];

/** @param {KeyPath} path @param {Value} value @returns {Edit} */
export const setting = (path, value) => ({ kind: "set", path, value });

/** @param {KeyPath} path @param {KeyPath} start */
const startsWith = (path, start) => start.every((step, index) => path[index] === step);

/** @param {State} state @param {KeyPath} path @returns {Value | undefined} */
export function valueAt(state, path) {
  /** @type {Value | undefined} */
  let value = state.document ?? undefined;
  for (const step of path) value = typeof value === "object" ? Reflect.get(value, step) : undefined;
  return value;
}

/** @param {State} state @param {KeyPath} path */
export function problemsIn(state, path) {
  return state.problems.filter((problem) => problem.path && startsWith(problem.path, path));
}

/** @param {ShownProblem[]} problems */
export function moodOf(problems) {
  if (problems.length === 0) return null;
  return problems.some((problem) => problem.is_error) ? "error" : "warning";
}

/** The side that a key belongs to. @param {KeyPath | null} path */
export function sideAt(path) {
  return path?.[0] === "side" && typeof path[1] === "number" ? path[1] : null;
}

/** The part of a side's board that shows a key, if any does. @param {KeyPath} path @returns {BoardPart | null} */
export function partAt(path) {
  if (startsWith(path, ["game", "title"])) return { kind: "title" };
  if (sideAt(path) === null) return null;
  const [, , key, track, trackKey, index] = path;
  if (key === "tracks_to_win") return { kind: "goal" };
  if (key === "scrap_rate") return { kind: "scrap_rate", level: Number(track ?? 0) };
  if (key !== "track" || typeof track !== "number") return { kind: "side_name" };
  if (trackKey === "boxes" && typeof index === "number") return { kind: "box", track, stage: index };
  if (trackKey === "contribute") return { kind: "contribution", track, level: Number(index ?? 0) };
  return { kind: "label", track };
}

/** The side, track or box that a part belongs to. @param {number} side @param {BoardPart} part */
export function pathOf(side, part) {
  if ("stage" in part) return boxPath(side, part.track, part.stage);
  return "track" in part ? trackPath(side, part.track) : sidePath(side);
}

/** The key that keeps the tuner away from a part. @param {number} side @param {BoardPart} part @returns {KeyPath} */
export function lockPath(side, part) {
  return [...pathOf(side, part), "locked"];
}
