// Slots drawn small, for the inspector and the tuner's proposals.

import { h } from "../dom.js";
import { pips } from "../icons.js";
import { LINKS, slotWords } from "./words.js";

/** @import { SlotOutline } from "../types.js" */

/** @param {Pick<SlotOutline, "color" | "faces">} slot */
export function chip({ color, faces }) {
  const [only] = faces;
  const numbers = only && faces.length === 1 ? pips(only) : faces.map((face) => h("b", null, face));
  // The initial is for those who cannot tell the colors apart.
  const content = only ? numbers : color?.[0];
  return h(
    "span",
    { class: `chip ${color ?? "wild"} ${faces.length > 0 ? "faced" : "blank"}`, "aria-hidden": true },
    content,
  );
}

/** A box's slots in a line. @param {SlotOutline[]} slots */
export function chipRow(slots) {
  const chips = slots.map((slot, index) => [
    slot.link && slot.is_joined && h("b", null, LINKS[slot.link.kind].sign),
    chip(slot),
    slot.link?.total &&
      !slots[index + 1]?.is_joined &&
      h("small", null, `${LINKS[slot.link.kind].limit} ${slot.link.total}`),
  ]);
  return h("span", { class: "chips", role: "img", "aria-label": slots.map(slotWords).join("; ") }, chips);
}
