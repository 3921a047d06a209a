// The controls for a box's slots. The core makes each change, and knows how it is spelled.

import { button, capitalized, stepper } from "../controls.js";
import { h } from "../dom.js";
import { FACES, icon } from "../icons.js";
import { chip } from "./chips.js";
import { group } from "./fields.js";
import { LINKS, slotWords } from "./words.js";

/** @import { LinkKind, SlotChange, SlotOutline } from "../types.js" */

/**
 * @typedef {object} OpenBox
 * @property {SlotOutline[]} slots
 * @property {number} chosen
 * @property {boolean} hasRoom
 * @property {string[]} colors Those in play.
 * @property {boolean} addsFaces
 * @property {(addsFaces: boolean) => void} setAddsFaces
 * @property {(slot: number) => void} choose
 * @property {(slot: number, change: SlotChange, next?: number) => unknown} change Then chooses `next`.
 */

/** @param {OpenBox} box */
export function slotControls(box) {
  const { slots, chosen, change } = box;
  const slot = slots[chosen];
  if (!slot) return null;
  const move = (/** @type {"left" | "right"} */ way, /** @type {number | null} */ to) =>
    button(`Move slot ${way}`, () => change(chosen, { kind: "move", is_to_right: way === "right" }, to ?? chosen), {
      icon: way,
      iconOnly: true,
      disabled: to === null,
    });
  const add = () => change(chosen, { kind: "add" }, chosen + 1);
  const remove = () => change(chosen, { kind: "remove" }, Math.max(0, chosen - 1));
  return [
    strip(box),
    group(
      "Slot",
      button("Add", add, { id: "add-slot", icon: "plus", disabled: !box.hasRoom }),
      move("left", slot.lands[0]),
      move("right", slot.lands[1]),
      button("Remove slot", remove, { id: "remove-slot", icon: "trash", iconOnly: true, disabled: slots.length === 1 }),
    ),
    colors(box, slot),
    slot.link ? link(box, slot.link) : faces(box, slot),
  ];
}

/** Every slot, with a button between neighbors that links them. @param {OpenBox} box */
function strip({ slots, chosen, choose, change }) {
  const items = slots.map((slot, index) => {
    const joined = slot.is_joined && slot.link;
    const label = `${joined ? "Unlink" : "Link"} slots ${index} and ${index + 1}`;
    const toggle = () => change(index, { kind: joined ? "split" : "join" }, index);
    const joint = {
      type: "button",
      id: `joint-${index}`,
      class: "joint",
      title: label,
      "aria-label": label,
      onclick: toggle,
    };
    const words = `Slot ${index + 1}: ${slotWords(slot)}`;
    const isChosen = index === chosen;
    const pick = { type: "button", id: `pick-${index}`, class: "pick", title: words, "aria-label": words };
    return [
      index > 0 &&
        h("button", { ...joint, "aria-pressed": Boolean(joined) }, joined ? LINKS[joined.kind].sign : icon("link")),
      h(
        "button",
        { ...pick, "aria-pressed": isChosen, "data-first": isChosen, onclick: () => choose(index) },
        chip(slot),
      ),
    ];
  });
  const hint = slots[chosen]?.link && h("small", null, "Linked slots have no faces of their own.");
  const props = { key: "strip", class: "strip", role: "group", "aria-label": "Slots" };
  return h("div", props, items, hint);
}

/** @param {string} label @param {boolean} isOn @param {(event: MouseEvent) => unknown} act @param {import("../dom.js").Child} content */
function option(label, isOn, act, content) {
  return h(
    "button",
    { type: "button", class: "pick", title: label, "aria-label": label, "aria-pressed": isOn, onclick: act },
    content,
  );
}

const any = () => h("span", { class: "chip any" }, "Any");

/** @param {OpenBox} box @param {SlotOutline} slot */
function colors({ colors, chosen, change }, slot) {
  const options = [null, ...colors].map((color) => {
    const label = capitalized(color ?? "any color");
    const set = () => change(chosen, { kind: "color", color });
    return option(label, slot.color === color, set, color ? chip({ color, faces: [] }) : any());
  });
  return group("Color", options);
}

/** @param {OpenBox} box @param {SlotOutline} slot */
function faces({ chosen, change, addsFaces, setAddsFaces }, slot) {
  const options = FACES.map((face) => {
    const toggle = (/** @type {MouseEvent} */ event) =>
      change(chosen, { kind: addsFaces || event.shiftKey ? "toggle_face" : "face", face });
    return option(`Face ${face}`, slot.faces.includes(face), toggle, chip({ color: "plain", faces: [face] }));
  });
  const clear = () => change(chosen, { kind: "any_face" });
  const several = {
    id: "several-faces",
    type: "checkbox",
    checked: addsFaces,
    onchange: () => setAddsFaces(!addsFaces),
  };
  return [
    group("Face", option("Any face", slot.faces.length === 0, clear, any()), options),
    h("label", { class: "several quiet" }, h("input", several), "Choose several faces, which is a variant"),
  ];
}

/** @param {OpenBox} box @param {NonNullable<SlotOutline["link"]>} link */
function link({ chosen, change }, { kind, total, totals }) {
  const relink = (/** @type {LinkKind} */ kind, /** @type {number | null} */ total) =>
    change(chosen, { kind: "link", link: kind, total });
  /** @param {Event} event */
  async function onchange(event) {
    const select = /** @type {HTMLSelectElement} */ (event.currentTarget);
    if (!(await relink(/** @type {LinkKind} */ (select.value), total))) select.value = kind;
  }
  const options = Object.entries(LINKS).map(([value, { label }]) => h("option", { value }, label));
  return group(
    "Link",
    h("select", { id: "link", "aria-label": "Kind of link", value: kind, onchange }, options),
    total !== null && stepper("Total", total, { min: totals[0], max: totals[1] }, (total) => relink(kind, total)),
  );
}
