// Where things lie on the screen. Lengths are in CSS pixels, from the corner of the window.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {size: number, degrees: number}} Pose A die's middle, side and tilt. */

/** @param {DOMRect} rect */
export const middle = (rect) => ({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} from @param {Point} to @param {number} share */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** @param {DOMRect} rect @param {Point} point How far outside the rectangle the point is. */
export const gap = (rect, { x, y }) =>
  Math.hypot(Math.max(rect.left - x, 0, x - rect.right), Math.max(rect.top - y, 0, y - rect.bottom));

/**
 * The item that costs least, of those whose cost is finite.
 * @template Item
 * @param {Iterable<Item>} items
 * @param {(item: Item) => number} cost
 */
export function cheapest(items, cost) {
  /** @type {Item | undefined} */
  let best;
  let least = Infinity;
  for (const item of items) {
    const price = cost(item);
    if (price < least) [best, least] = [item, price];
  }
  return best;
}

/**
 * One of `count` square cells, which are as large as `room` and `largest` allow, and lie in its middle.
 * @param {DOMRect} room @param {number} count @param {number} largest @param {number} index
 */
export function cell(room, count, largest, index) {
  const sizeWith = (/** @type {number} */ columns) =>
    Math.min(largest, room.width / columns, room.height / Math.ceil(count / columns));
  const choices = Array.from({ length: count }, (_, columns) => columns + 1);
  const likeTheRoom = Math.sqrt((count * room.width) / room.height);
  const columns = cheapest(choices, (columns) => Math.abs(columns - likeTheRoom) / count - sizeWith(columns)) ?? 1;
  const [size, row, rows] = [sizeWith(columns), Math.floor(index / columns), Math.ceil(count / columns)];
  const inRow = Math.min(columns, count - row * columns);
  const { x, y } = middle(room);
  return { x: x + ((index % columns) - (inRow - 1) / 2) * size, y: y + (row - (rows - 1) / 2) * size, size };
}

/** @param {number} seed A number from -1 to 1 that looks random, and is always the same for a seed. */
export const wobble = (seed) => (Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;
