// Where the parts of a board are on its picture.

/** @import { Board, BoardPart, BoardRegion } from "./types.js" */

/**
 * The style that lays an element over a region.
 * @param {Pick<Board, "width" | "height">} board
 * @param {Omit<BoardRegion, "part">} region
 */
export function place(board, region) {
  const percent = (/** @type {number} */ length, /** @type {number} */ whole) =>
    `${((100 * length) / whole).toFixed(3)}%`;
  return {
    left: percent(region.x, board.width),
    top: percent(region.y, board.height),
    width: percent(region.width, board.width),
    height: percent(region.height, board.height),
  };
}

/** A name that only this part has, such as `slot-0-2-1`. @param {BoardPart} part */
export function partKey(part) {
  /** @type {Record<string, unknown>} */
  const fields = part;
  const numbers = ["track", "stage", "slot", "level", "round"].map((name) => fields[name]);
  return [part.kind, ...numbers.filter((number) => number !== undefined)].join("-");
}

/** @param {Board} board @param {BoardPart} part */
export function regionOf(board, part) {
  const key = partKey(part);
  return board.regions.find((region) => region.part.kind === part.kind && partKey(region.part) === key);
}
