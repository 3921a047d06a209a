// Where things are in the design file, and which part of a board shows them.

/** @import { BoardPart, Edit, KeyPath, Mistake, State, Value } from "../types.js" */

/** @param {number} side @returns {KeyPath} */
export const sidePath = (side) => ["side", side];

/** @param {number} side @param {number} track @returns {KeyPath} */
export const trackPath = (side, track) => [...sidePath(side), "track", track];

/** @param {number} side @param {number} track @param {number} stage @returns {KeyPath} */
export const boxPath = (side, track, stage) => [...trackPath(side, track), "boxes", stage];

/** @param {KeyPath} path @param {Value} value @returns {Edit} */
export const setting = (path, value) => ({ op: "set", path, value });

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
export function mistakesIn(state, path) {
  return state.mistakes.filter((mistake) => mistake.path && startsWith(mistake.path, path));
}

/** @param {Mistake[]} mistakes */
export function moodOf(mistakes) {
  if (mistakes.length === 0) return null;
  return mistakes.some((mistake) => mistake.is_error) ? "error" : "warning";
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

/** The key that keeps the tuner away from a part. @param {number} side @param {BoardPart} part @returns {KeyPath} */
export function lockPath(side, part) {
  if ("stage" in part) return [...boxPath(side, part.track, part.stage), "locked"];
  return [...("track" in part ? trackPath(side, part.track) : sidePath(side)), "locked"];
}
