// Puts the inspector's card beside its subject, so that the subject is seen to change.

import { partKey } from "../regions.js";

/** @import { Editor } from "./editor.js" */

/** Between the card and its neighbors, in pixels. */
const GAP = 10;
const MOST_SQUEEZE = 25;
/** With less height than this, a card moves rather than scrolls. */
const LEAST_HEIGHT = 320;

/** Where a card was put, and for which place of its subject. @typedef {{ place: string, x: number, y: number, widest: number }} Placing */

/** @type {WeakMap<Element, Placing>} */
const placed = new WeakMap();

/** Whether the pointer has pressed the card and is still on it. Its buttons must then stay under the hand. */
let isInHand = false;

/** @param {Editor} editor @param {Event} event One that the card got. */
export function noteHand(editor, { type }) {
  const wasInHand = isInHand;
  isInHand = type === "pointerdown";
  if (wasInHand && !isInHand) placeInspector(editor);
}

/** @param {Editor} editor */
export function placeInspector(editor) {
  const card = document.getElementById("inspector");
  const stage = document.getElementById("stage");
  const part = editor.selected;
  if (!card || !stage || !part) return;
  const subject = partKey("stage" in part ? { kind: "box", track: part.track, stage: part.stage } : part);
  const anchor = document.getElementById(subject);
  // On a phone the card is a sheet at the bottom, and the page must make way.
  if (editor.focusNext) anchor?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const last = placed.get(card);
  if (last && isInHand) {
    card.style.setProperty("--most", `${innerHeight - GAP - last.y}px`);
    return put(card, last);
  }
  isInHand = false;
  const at = (anchor ?? stage).getBoundingClientRect();
  const { beside, widest } = across(card, at, stage.getBoundingClientRect().right);
  const [from, to] = upAndDown(beside === undefined && anchor ? at : undefined);
  // A card that grows or shrinks keeps its top, so that its buttons stay under the hand.
  const place = [subject, at.top, from, innerWidth, innerHeight].join();
  const kept = last?.place === place && to - last.y >= LEAST_HEIGHT ? last.y : undefined;
  card.style.setProperty("--most", `${to - (kept ?? from)}px`);
  const y = kept ?? Math.max(from, Math.min(at.top - GAP, to - card.offsetHeight));
  put(card, { place, x: beside ?? Math.max(GAP, at.left + (at.width - card.offsetWidth) / 2), y, widest });
}

/**
 * Narrows the card if need be, and gives its left edge if it fits beside its subject.
 * @param {HTMLElement} card @param {DOMRect} at @param {number} panelEdge
 */
function across(card, at, panelEdge) {
  card.style.removeProperty("--widest");
  const [right, left] = [at.right + GAP, at.left - GAP - card.offsetWidth];
  const fits = (/** @type {number} */ x, /** @type {number} */ edge) => x >= 0 && x + card.offsetWidth <= edge;
  // It would rather be a little narrower than cover the side panel, and cover that than its subject.
  const within = [right, left].find((x) => fits(x, panelEdge));
  const isSqueezed = within === undefined && left > -MOST_SQUEEZE;
  const widest = isSqueezed ? at.left - GAP / 2 : innerWidth;
  card.style.setProperty("--widest", `${widest}px`);
  return { beside: isSqueezed ? 0 : (within ?? [right].find((x) => fits(x, innerWidth))), widest };
}

/**
 * The top and bottom of the card's room.
 * @param {DOMRect} [spared] What it must be above or below.
 * @returns {[number, number]}
 */
function upAndDown(spared) {
  const top = Math.max(document.querySelector(".toolbar")?.getBoundingClientRect().top ?? 0, 0) + GAP;
  const bottom =
    Math.min(innerHeight, document.getElementById("problems")?.getBoundingClientRect().top ?? innerHeight) - GAP;
  if (!spared) return [top, bottom];
  return bottom - spared.bottom > spared.top - top ? [spared.bottom + GAP, bottom] : [top, spared.top - GAP];
}

/** @param {HTMLElement} card @param {Placing} placing */
function put(card, placing) {
  placed.set(card, placing);
  card.style.setProperty("--x", `${placing.x}px`);
  card.style.setProperty("--y", `${placing.y}px`);
  card.style.setProperty("--widest", `${placing.widest}px`);
}
