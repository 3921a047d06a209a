// The controls that are typed in. The board follows each keystroke, and the file gets the finished text.

import { h } from "../dom.js";
import { isSame } from "../store.js";
import { setting } from "./paths.js";

/** @import { Control } from "./fields.js" */
/** @import { Input, Value } from "../types.js" */

/**
 * What some texts mean: a value, none for the key, or null if they are not to be saved.
 * @typedef {(texts: string[]) => Value | undefined | null} Reading
 */

/** @param {Event} event */
export function target(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/**
 * The props of each box of a control. They are saved together, when Enter is pressed or the last is left.
 * @param {Control} control
 * @param {string[]} saved
 * @param {Reading} read
 */
function boxes({ editor, path, key, label, props, options }, saved, read) {
  const { store } = editor;
  const texts = store.typedAt(path) ?? saved;
  const isTyping = () => store.draft !== null && isSame(store.draft.path, path);
  const isOwn = (/** @type {Event} */ event, /** @type {unknown} */ other) =>
    saved.length > 1 && other instanceof Node && target(event).parentElement?.contains(other);
  const invalid = (/** @type {Event} */ event) =>
    [...(target(event).parentElement?.querySelectorAll("input") ?? [])].find((box) => !box.validity.valid);

  /** @param {Event} event @param {number} index */
  function type(event, index) {
    const typed = texts.with(index, target(event).value);
    const value = invalid(event) ? null : read(typed.map((text) => text.trim()));
    const isNothing = value === null || (value === undefined && key.is_required);
    const edit =
      value === undefined || value === null ? { kind: /** @type {const} */ ("remove"), path } : setting(path, value);
    store.type({ path, texts: typed, action: isNothing ? null : { kind: "edit", edits: [edit] } });
  }

  /** @param {Event} event */
  function finish(event) {
    if (!isTyping()) return;
    const wrong = invalid(event);
    if (wrong)
      store.say({ notice: { message: `${label} was not changed`, help: wrong.validationMessage }, mood: "error" });
    editor.enteredIn = event.currentTarget;
    store.enter();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Escape" && isTyping()) {
      event.stopPropagation();
      store.type(null);
    } else if (
      event.key === "Enter" &&
      !event.isComposing &&
      !(event.currentTarget instanceof HTMLTextAreaElement && key.quantity === "many")
    ) {
      event.preventDefault();
      if (invalid(event)?.reportValidity() === false) return;
      finish(event);
      options.onEnter?.(event);
    }
  }

  return texts.map((value, index) => ({
    ...props,
    ...(index > 0 && { id: null, "data-first": null }),
    key: index,
    value,
    autocomplete: "off",
    oninput: (/** @type {Event} */ event) => type(event, index),
    onblur: (/** @type {Event} */ event) => isOwn(event, Reflect.get(event, "relatedTarget")) || finish(event),
    onkeydown,
  }));
}

/** @param {Control} control @param {boolean} [isLong] */
export function textBox(control, isLong) {
  const { value, usual, absent, options } = control;
  const [props] = boxes(control, [String(value ?? "")], ([text]) => text || undefined);
  const look = {
    placeholder: absent ?? usual,
    spellcheck: options.isCode && "false",
    autocapitalize: options.isCode && "characters",
  };
  return isLong ? h("textarea", { ...props, ...look, rows: 3 }) : h("input", { ...props, ...look, type: "text" });
}

/** One item a line. @param {Control} control */
export function lines(control) {
  const read = (/** @type {string[]} */ [text = ""]) =>
    text ? text.split("\n").filter((line) => line.trim()) : undefined;
  const [props] = boxes(control, [itemsOf(control).join("\n")], read);
  return h("textarea", { ...props, rows: 2, placeholder: "One to a line" });
}

/** Two texts, of which the second may be left out. @param {Control} control @param {string[]} names */
export function pair(control, names) {
  const [first = "", second = ""] = itemsOf(control);
  const read = (/** @type {string[]} */ texts) => (texts[0] ? texts.filter(Boolean) : texts[1] ? null : undefined);
  return boxes(control, [String(first), String(second)], read).map((props, index) =>
    h("input", {
      ...props,
      type: "text",
      placeholder: names[index],
      "aria-label": `${control.label}: ${names[index]}`,
    }),
  );
}

/** A swatch that opens the browser's picker, and the code. @param {Control} control */
export function colorBoxes(control) {
  const code = String(control.editor.store.typedAt(control.path)?.[0] || (control.value ?? control.usual));
  const read = (/** @type {string[]} */ [text = ""]) => text || undefined;
  const [props] = boxes(control, [String(control.value ?? "")], read);
  const digits = /^#?((?:[\da-f]{3}){1,2})$/i.exec(code)?.[1] ?? "000";
  const value = `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`.toLowerCase();
  const swatch = { type: "color", value, "aria-label": `Pick: ${control.label}`, oninput: props?.oninput };
  return [
    h("input", { ...swatch, onchange: () => control.editor.store.enter() }),
    h("input", { ...props, type: "text", placeholder: control.usual, spellcheck: "false" }),
  ];
}

/** One number, or the least and the most. @param {Control} control @param {Extract<Input, { kind: "number" }>} takes */
export function numberBoxes(control, { min, max, is_whole, is_share }) {
  const scale = is_share ? 100 : 1;
  const tidy = (/** @type {number} */ number) => Number(number.toPrecision(12));
  const shown = (/** @type {unknown} */ number) => (typeof number === "number" ? String(tidy(number * scale)) : "");
  const read = (/** @type {string} */ text) => (text ? tidy(Number(text) / scale) : undefined);
  const limits = { type: "number", min: shown(min), max: shown(max), step: is_whole ? 1 : "any" };
  const unit = is_share && h("small", null, "%");
  if (control.key.quantity !== "range") {
    const [props] = boxes(control, [shown(control.value)], ([text = ""]) => read(text));
    // Its arrows finish a number as Enter does.
    const onchange = (/** @type {Event} */ event) => target(event).validity.valid && props?.onblur(event);
    return [h("input", { ...props, ...limits, placeholder: shown(control.usual) || control.absent, onchange }), unit];
  }
  const [low, high = low] = itemsOf(control).map(Number);
  const [from, to] = boxes(control, [shown(low), shown(high)], (texts) => range(texts.map(read), [low, high]));
  const end = (/** @type {object | undefined} */ props, /** @type {string} */ name) =>
    h("input", { ...props, ...limits, "aria-label": `${control.label}: ${name}` });
  return [end(from, "from"), h("small", null, "to"), end(to, "to"), unit];
}

/**
 * An end that is left empty stays as it was, unless both are. One that passes the other takes it along.
 * @param {(number | undefined)[]} typed
 * @param {(number | undefined)[]} saved
 */
export function range([from, to], [savedFrom, savedTo]) {
  const either = from ?? to;
  if (either === undefined) return undefined;
  const [low, high] = [from ?? savedFrom ?? either, to ?? savedTo ?? either];
  if (low <= high) return [low, high];
  return high === savedTo ? [low, low] : low === savedFrom ? [high, high] : [high, low];
}

/** @param {Control} control */
export function itemsOf({ value }) {
  return Array.isArray(value) ? value : [];
}
