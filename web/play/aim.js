// What a press was plainly meant for. A miss is forgiven only where nothing else can have been meant.

import { cheapest, gap } from "./geometry.js";

/** @import { Point } from "./geometry.js" */

/** How far a hurried hand may miss, in widths of what it aims at. */
const MISS = { die: 0.3, slot: 0.25, litSlotInItsBox: 0.8 };

/** @param {DOMRect} rect @param {Point} point */
const missOf = (rect, point) => gap(rect, point) / Math.min(rect.width, rect.height);

/**
 * @template {{rect: DOMRect}} Die
 * @param {Die[]} dice @param {Point} point
 */
export function aimedDie(dice, point) {
  const near = dice.filter(({ rect }) => missOf(rect, point) <= MISS.die);
  return cheapest(near, ({ rect }) => gap(rect, point));
}

/**
 * @template {{rect: DOMRect, lit: boolean, box?: DOMRect}} Target
 * @param {Target[]} targets One with no box is a scrapyard, which must be hit.
 * @param {Point} point
 */
export function aimedPlace(targets, point) {
  const hit = targets.find(({ rect }) => gap(rect, point) === 0);
  if (hit) return hit;
  const near = targets.filter(({ rect, lit, box }) => {
    return box && missOf(rect, point) <= (lit && gap(box, point) === 0 ? MISS.litSlotInItsBox : MISS.slot);
  });
  const lit = near.filter(({ lit }) => lit);
  return cheapest(lit, ({ rect }) => gap(rect, point)) ?? (near.length === 1 ? near[0] : undefined);
}
