// What the parts of a board are called.

import { count } from "../controls.js";

/** @import { BoardPart, LinkKind, SideOutline, SlotOutline } from "../types.js" */

/** @type {Record<LinkKind, { label: string, sign: string, limit?: string }>} */
export const LINKS = {
  equal: { label: "Equal faces", sign: "=" },
  different: { label: "All different", sign: "≠" },
  rising: { label: "Rising, left to right", sign: "<" },
  run: { label: "A run, such as 2, 3, 4", sign: "→" },
  total: { label: "A total of exactly", sign: "+", limit: "=" },
  at_least: { label: "A total of at least", sign: "+", limit: "≥" },
  at_most: { label: "A total of at most", sign: "+", limit: "≤" },
};

export const LOCKED = { label: "Locked: Tune leaves it alone" };

/** @param {number} level */
export function levelName(level) {
  return level === 0 ? "Start" : `box ${level}`;
}

/** @param {SlotOutline} slot */
export function slotWords({ color, faces, link }) {
  const linked = link && [LINKS[link.kind].label.toLowerCase(), link.total].filter(Boolean).join(" ");
  return `${color ?? "any color"}, ${linked || faces.join(" or ") || "any face"}`;
}

/** @param {SideOutline} side @param {BoardPart} part @returns {string} */
export function partName(side, part) {
  const track = "track" in part ? side.tracks[part.track] : undefined;
  switch (part.kind) {
    case "title":
      return "Title";
    case "side_name":
      return `Side: ${side.name}`;
    case "goal":
      return "Goal";
    case "round":
      return "Solo rounds";
    case "scrap_rate":
      return `Scrap rate from ${levelName(part.level)}`;
    case "contribution":
      return `${track?.label}: dice added from ${levelName(part.level)}`;
    case "box_name":
    case "bonus":
      return `${track?.label}, box ${part.stage + 1}: ${part.kind === "bonus" ? "bonus" : "name"}`;
    case "slot": {
      const slot = track?.boxes[part.stage]?.slots?.[part.slot];
      return `${track?.label}, box ${part.stage + 1}, slot ${part.slot + 1}${slot ? `: ${slotWords(slot)}` : ""}`;
    }
    default:
      return "stage" in part ? `${track?.label}, box ${part.stage + 1}` : `Track: ${track?.label}`;
  }
}

/** @param {number} errors @param {number} warnings */
export function tally(errors, warnings) {
  return [errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(" and ");
}
