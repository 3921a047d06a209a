// A control for any key of the design. The core says what each key takes.

import { capitalized, noticeBox, stepper } from "../controls.js";
import { classes, h } from "../dom.js";
import { mistakesIn, moodOf, partAt, valueAt } from "./paths.js";

/** @import { Bench } from "./bench.js" */
/** @import { Child } from "../dom.js" */
/** @import { Field, KeyPath, Value } from "../types.js" */

/**
 * @typedef {object} FieldOptions
 * @property {string} [hint]
 * @property {string} [unit]
 * @property {string} [absent] What it means to leave the key out.
 * @property {boolean} [isShare] The file has a share, and the page a percentage.
 * @property {boolean} [isFirst] It gets the focus when its inspector opens.
 * @property {number} [max]
 * @property {Record<string, string>} [names] Of the choices.
 *
 * @typedef {object} Control
 * @property {Bench} bench
 * @property {KeyPath} path
 * @property {string} label
 * @property {Field} key
 * @property {FieldOptions} options
 * @property {Value | undefined} value
 * @property {Value | undefined} usual The value in effect when the key is left out.
 * @property {Record<string, unknown>} props For the element that the label names.
 * @property {(value: Value | undefined) => Promise<boolean>} save
 */

/** @param {KeyPath} path */
export const fieldId = (path) => `field-${path.join("-")}`;

/** @param {Bench} bench @param {KeyPath} path @param {string} label @param {FieldOptions} [options] */
export function field(bench, path, label, options = {}) {
  const { state, fields } = bench.store;
  const name = path.filter((step) => typeof step === "string").join(".");
  const key = fields.get(name);
  if (!key) throw new Error(`A design has no key ${name}`);
  const isFlag = state.in_effect.set_by_flags.includes(name);
  const mistakes = mistakesIn(state, path);
  const id = fieldId(path);
  /** @type {Control} */
  const control = {
    bench,
    path,
    label,
    key,
    options,
    value: isFlag ? undefined : valueAt(state, path),
    usual: state.in_effect.values[name],
    props: { id, disabled: isFlag, "data-first": options.isFirst, "aria-invalid": moodOf(mistakes) === "error" },
    save: (value) => bench.put(label, path, value),
  };
  const hint = isFlag ? "An option on the command line sets this." : options.hint;
  // An inspector lists its own problems.
  const notices = bench.selected && partAt(path) ? [] : mistakes;
  return h(
    "div",
    { key: id, class: classes("field", key.input.type, key.is_list && "list"), title: hint ? null : key.about },
    h("label", { for: id }, label),
    h("div", { class: "control" }, input(control), options.unit && h("small", null, options.unit)),
    hint && h("small", { class: "hint" }, hint),
    notices.map(({ notice, is_error }) => noticeBox(notice, is_error ? "error" : "warning")),
  );
}

/** @param {Control} control @returns {Child} */
function input(control) {
  const { key, value, props, save, label, options } = control;
  const takes = key.input;
  switch (takes.type) {
    case "switch": {
      const onchange = (/** @type {Event} */ event) =>
        save(target(event).checked || (control.usual ? false : undefined));
      return h("input", { ...props, type: "checkbox", role: "switch", checked: value ?? control.usual, onchange });
    }
    case "choice":
      return choice(control, takes.choices, takes.other);
    case "number":
      if (key.is_list) return range(control, takes);
      if (key.is_required && typeof value === "number") {
        return h("div", props, stepper(label, value, { min: takes.min, max: options.max ?? takes.max }, save));
      }
      return number(control, takes, value, save);
    case "text":
      return key.is_list ? lines(control) : text(control);
  }
}

/** @param {Event} event */
function target(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/** The board follows each keystroke, and the file gets the finished text. @param {Control} control */
function text({ bench, path, key, value, usual, options, props, save }) {
  const saved = String(value ?? "");
  const typing = bench.typing && fieldId(bench.typing.path) === fieldId(path) ? bench.typing : null;
  /** @param {HTMLInputElement} input */
  function revert(input) {
    input.value = saved;
    bench.set({ typing: null });
  }
  /** @param {Event} event */
  async function finish(event) {
    const typed = target(event).value.trim();
    if (!typing) return;
    if (typed === saved || (!typed && key.is_required)) return revert(target(event));
    await save(typed || undefined);
    if (bench.typing === typing) bench.set({ typing: null });
  }
  return h("input", {
    ...props,
    type: "text",
    autocomplete: "off",
    placeholder: options.absent ?? usual,
    value: typing?.text ?? saved,
    oninput: (/** @type {Event} */ event) => bench.set({ typing: { path, text: target(event).value } }),
    onblur: finish,
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (event.key === "Enter" && !event.isComposing) finish(event);
      if (event.key !== "Escape" || !typing) return;
      event.stopPropagation();
      revert(target(event));
    },
  });
}

/** One item a line. @param {Control} control */
function lines({ value, props, save }) {
  function onchange(/** @type {Event} */ event) {
    const items = target(event)
      .value.split("\n")
      .filter((line) => line.trim());
    save(items.length > 0 ? items : undefined);
  }
  return h("textarea", { ...props, rows: 2, value: Array.isArray(value) ? value.join("\n") : "", onchange });
}

/** @param {Control} control @param {string[]} choices @param {string | null} other An example of text that will do instead. */
function choice(control, choices, other) {
  const { value, usual, key, options, props, save } = control;
  const written = String(value ?? usual ?? "");
  const chosen = choices.find((name) => name === written.toLowerCase()) ?? written;
  const isOther = chosen !== "" && !choices.includes(chosen);
  const option = (/** @type {string} */ name, /** @type {string} */ words) => h("option", { value: name }, words);
  const select = h(
    "select",
    { ...props, value: chosen, onchange: (/** @type {Event} */ event) => save(target(event).value || undefined) },
    !key.is_required && usual === undefined && option("", options.absent ?? "None"),
    choices.map((name) => option(name, options.names?.[name] ?? capitalized(name))),
    isOther ? option(chosen, other ? "Another size" : chosen) : other && option(other, "Another size"),
  );
  return [select, other && isOther && text({ ...control, props: { ...props, id: null, "aria-label": "Size" } })];
}

/**
 * @param {Control} control
 * @param {{ min: number, max: number, is_whole: boolean }} limits
 * @param {Value | undefined} value
 * @param {(value: number | undefined) => unknown} save
 */
function number({ options, usual, props }, { min, max, is_whole }, value, save) {
  const scale = options.isShare ? 100 : 1;
  const tidy = (/** @type {number} */ number) => Number(number.toPrecision(12));
  const shown = (/** @type {unknown} */ number) => (typeof number === "number" ? String(tidy(number * scale)) : "");
  function onchange(/** @type {Event} */ event) {
    const input = target(event);
    if (input.reportValidity()) save(input.value === "" ? undefined : tidy(input.valueAsNumber / scale));
  }
  const limits = { min: shown(min), max: shown(max), step: is_whole ? 1 : "any" };
  return h("input", {
    ...props,
    ...limits,
    type: "number",
    placeholder: shown(usual) || options.absent,
    value: shown(value),
    onchange,
  });
}

/** The least and the most. Emptying either removes both. @param {Control} control @param {Parameters<typeof number>[1]} limits */
function range(control, limits) {
  const ends = Array.isArray(control.value) ? control.value.map(Number) : [];
  const [low, high = low] = ends;
  const end = (/** @type {string} */ name, /** @type {string | null} */ id) => ({
    ...control,
    props: { ...control.props, id, "aria-label": `${control.label}: ${name}` },
  });
  return [
    number(end("from", fieldId(control.path)), limits, low, (to) =>
      control.save(to === undefined ? to : [to, Math.max(to, high ?? to)]),
    ),
    h("small", null, "to"),
    number(end("to", null), limits, high, (to) => control.save(to === undefined ? to : [Math.min(to, low ?? to), to])),
  ];
}

/** A labeled row of controls that is not one key. @param {string} label @param {Child[]} children */
export function group(label, ...children) {
  const props = { key: label, class: "field group", role: "group", "aria-label": label };
  return h("div", props, h("span", { class: "label" }, label), h("div", { class: "control" }, children));
}
