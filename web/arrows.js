// Finds the control that an arrow key leads to.

/** How far right and down each key goes. @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How much further a step aside counts than a step ahead. */
const ASIDE = 3;

/** @template {Element} Candidate @param {Element} from @param {Candidate[]} candidates @param {string} key */
export function nearest(from, candidates, key) {
  const way = ARROWS[key];
  if (!way) return undefined;
  const start = from.getBoundingClientRect();
  const all = candidates.map((to) => ({ to, distance: distance(start, to.getBoundingClientRect(), way) }));
  return all.filter(({ distance }) => Number.isFinite(distance)).sort((a, b) => a.distance - b.distance)[0]?.to;
}

/** Infinite for what is not ahead. @param {DOMRect} from @param {DOMRect} to @param {[number, number]} way */
function distance(from, to, [right, down]) {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  const ahead = x * right + y * down;
  const gap = right ? Math.abs(y) - (from.height + to.height) / 2 : Math.abs(x) - (from.width + to.width) / 2;
  const isAhead = ahead > (right ? Math.min(from.width, to.width) : Math.min(from.height, to.height)) / 2;
  return isAhead ? ahead + ASIDE * Math.max(0, gap) + Math.abs(right ? y : x) / ASIDE : Number.POSITIVE_INFINITY;
}
