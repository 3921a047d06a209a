// The small controls that every part of the page uses.

import { classes, h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Notice } from "./types.js" */

/**
 * @typedef {object} ButtonOptions
 * @property {IconName} [icon]
 * @property {boolean} [iconOnly] The label is then its tooltip.
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 * @property {boolean} [repeats] Whether a double click is two clicks.
 * @property {string} [class]
 * @property {string} [id]
 * @property {string} [title]
 */

/**
 * A disabled button keeps the focus, so that the keyboard does not lose its place.
 * @param {string} label
 * @param {() => unknown} act
 * @param {ButtonOptions} [options]
 */
export function button(label, act, options = {}) {
  const { iconOnly, disabled } = options;
  const props = {
    type: "button",
    id: options.id,
    class: classes("button", iconOnly && "square", options.class),
    title: options.title ?? (iconOnly ? label : null),
    "aria-label": iconOnly ? label : null,
    "aria-disabled": disabled || null,
    "aria-pressed": options.pressed,
    "data-repeats": options.repeats,
    onclick: () => disabled || act(),
  };
  return h("button", props, options.icon && icon(options.icon), !iconOnly && h("span", null, label));
}

/** A double click on a button acts once, whatever has come to lie under the pointer by its second click. */
export function ignoreSecondClicks() {
  let wasOnButton = false;
  /** @param {MouseEvent} event */
  function guard(event) {
    if (event.detail > 1 && wasOnButton) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && event.target instanceof Element) {
      wasOnButton =
        event.target.closest(":is(.button, .joint, .menu button, .history button):not([data-repeats])") !== null;
    }
  }
  for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, guard, { capture: true });
}

/**
 * One choice among a few.
 * @template Choice
 * @param {string} label
 * @param {{ value: Choice, content: Child }[]} choices
 * @param {Choice} chosen
 * @param {(value: Choice) => unknown} choose
 */
export function segmented(label, choices, chosen, choose) {
  const buttons = choices.map(({ value, content }) =>
    h("button", { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) }, content),
  );
  return h("div", { class: "segmented", role: "group", "aria-label": label }, buttons);
}

/**
 * A whole number, with buttons for one less and one more.
 * @param {string} label
 * @param {number} value
 * @param {{ min: number, max: number }} range
 * @param {(value: number) => unknown} set
 */
export function stepper(label, value, { min, max }, set) {
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    button(`${label}: fewer`, () => set(value - 1), {
      icon: "minus",
      iconOnly: true,
      repeats: true,
      disabled: value <= min,
    }),
    h("output", null, value),
    button(`${label}: more`, () => set(value + 1), {
      icon: "plus",
      iconOnly: true,
      repeats: true,
      disabled: value >= max,
    }),
  );
}

/** @param {string} text */
export function capitalized(text) {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** @param {number} number @param {string} one @param {string} [several] */
export function count(number, one, several = `${one}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? one : several}`;
}

/** The core's words as a sentence, with what it puts in backticks as code. @param {string} text */
export function sentence(text) {
  const whole = capitalized(text) + (/[.?!]$/.test(text) ? "" : ".");
  return whole.split("`").map((piece, index) => (index % 2 === 1 ? h("code", null, piece) : piece));
}

/** @param {Notice} notice @param {"error" | "warning" | "good"} mood @param {Child[]} more */
export function noticeBox({ message, help }, mood, ...more) {
  const words = h("p", null, h("strong", null, sentence(message)), " ", help && sentence(help));
  return h("div", { class: `notice ${mood}` }, words, more);
}

/** @param {string} id @param {string} title @param {Child[]} children */
export function card(id, title, ...children) {
  return h("section", { id, class: "card" }, h("h3", null, title), children);
}
