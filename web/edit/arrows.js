// Moves the focus over the board with the arrow keys.

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How much further a step aside counts than a step ahead. */
const ASIDE = 3;

/** @param {KeyboardEvent} event */
export function moveFocus(event) {
  const direction = DIRECTIONS[event.key];
  if (!direction || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  const all = [...document.querySelectorAll("button.hotspot")].filter((spot) => spot instanceof HTMLElement);
  // A box's controls are reached through its slots, except when it is the boxes that are locked.
  const spots = all.some((spot) => spot.matches(".slot"))
    ? all.filter((spot) => !spot.matches(".box, .box_name"))
    : all;
  const from = event.target.getBoundingClientRect();
  const ahead = spots.map((spot) => ({ spot, distance: distance(from, spot.getBoundingClientRect(), direction) }));
  const [nearest] = ahead.filter(({ distance }) => Number.isFinite(distance)).sort((a, b) => a.distance - b.distance);
  nearest?.spot.focus();
}

/** Infinite for what is not ahead. @param {DOMRect} from @param {DOMRect} to @param {[number, number]} direction */
function distance(from, to, [right, down]) {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  const ahead = x * right + y * down;
  const gap = right ? Math.abs(y) - (from.height + to.height) / 2 : Math.abs(x) - (from.width + to.width) / 2;
  const isAhead = ahead > (right ? Math.min(from.width, to.width) : Math.min(from.height, to.height)) / 2;
  return isAhead ? ahead + ASIDE * Math.max(0, gap) + Math.abs(right ? y : x) / ASIDE : Number.POSITIVE_INFINITY;
}
