// A control for any key of the design. The core says what each key is called, and what it takes.

import { button, capitalized, noticeBox, stepper } from "../controls.js";
import { classes, h } from "../dom.js";
import { colorBoxes, itemsOf, lines, numberBoxes, pair, target, textBox } from "./entry.js";
import { fieldId, keyName, moodOf, partAt, problemsIn, valueAt } from "./paths.js";
import { fileControl, takesDrops } from "./upload.js";

/** @import { Editor } from "./editor.js" */
/** @import { Child } from "../dom.js" */
/** @import { Field, Input, KeyPath, Value } from "../types.js" */

/**
 * @typedef {object} FieldOptions
 * @property {string} [label] In place of the key's own.
 * @property {string} [hint]
 * @property {string} [absent] What it means to leave the key out, in place of the key's own words.
 * @property {boolean} [isFirst] It gets the focus when its inspector opens.
 * @property {boolean} [isCode] Its text is no language.
 * @property {number} [max]
 * @property {(event: KeyboardEvent) => void} [onEnter]
 *
 * @typedef {object} Control
 * @property {Editor} editor
 * @property {KeyPath} path
 * @property {string} label
 * @property {string | undefined} absent
 * @property {Field} key
 * @property {FieldOptions} options
 * @property {Value | undefined} value
 * @property {Value | undefined} usual The value in effect when the key is left out.
 * @property {Record<string, unknown>} props For the element that the label names.
 * @property {(value: Value | undefined) => Promise<boolean>} save
 */

/** The keys right in a table. @param {Editor} editor @param {KeyPath} table */
export function keysOf({ store }, table) {
  const prefix = table.length > 0 ? `${keyName(table)}.` : "";
  const within = [...store.fields.values()].filter(({ name }) => name.startsWith(prefix));
  return within
    .map((key) => ({ ...key, name: key.name.slice(prefix.length) }))
    .filter(({ name }) => !name.includes("."));
}

/** A control for every key of a table. @param {Editor} editor @param {KeyPath} table @param {FieldOptions} [options] @returns {Child} */
export function tableFields(editor, table, options) {
  return keysOf(editor, table).map((key) => {
    const path = [...table, key.name];
    if (key.input.kind !== "table") return field(editor, path, options);
    return key.quantity === "many" ? itemFields(editor, path, key) : tableFields(editor, path, options);
  });
}

/** A list of tables. A new one starts with its labels for text. @param {Editor} editor @param {KeyPath} path @param {Field} key */
function itemFields(editor, path, key) {
  const list = valueAt(editor.store.state, path);
  const items = Array.isArray(list) ? list : [];
  const required = keysOf(editor, path).filter(({ is_required }) => is_required);
  const value = Object.fromEntries(required.map(({ name, label }) => [name, label]));
  async function add() {
    const added = [...path, items.length];
    if (await editor.edit({ kind: "insert", path: added, value })) editor.reveal([...added, required[0]?.name ?? ""]);
  }
  const item = (/** @type {number} */ index) =>
    removable(
      `${key.label}: remove number ${index + 1}`,
      () => editor.edit({ kind: "remove", path: [...path, index] }),
      tableFields(editor, [...path, index]),
    );
  return [
    h("div", { class: "field" }, h("span", null, key.label), button("Add", add, { id: fieldId(path), icon: "plus" })),
    items.map((_, index) => item(index)),
  ];
}

/** The controls of one item of a list. @param {string} label @param {() => unknown} remove @param {Child[]} children */
export function removable(label, remove, ...children) {
  const removal = button(label, remove, { icon: "trash", iconOnly: true, class: "plain" });
  return h("div", { class: "item" }, h("div", { class: "form" }, children), removal);
}

/** @param {Editor} editor @param {KeyPath} path @param {FieldOptions} [options] */
export function field(editor, path, options = {}) {
  const { state, fields } = editor.store;
  const name = keyName(path);
  const key = fields.get(name);
  if (!key) throw new Error(`A design has no key ${name}`);
  const isFlag = state.in_effect.set_by_flags.includes(name);
  const problems = problemsIn(state, path);
  const id = fieldId(path);
  /** @type {Control} */
  const control = {
    editor,
    path,
    label: options.label ?? key.label,
    absent: options.absent ?? key.absent ?? undefined,
    key,
    options,
    value: isFlag ? undefined : valueAt(state, path),
    usual: state.in_effect.values[name],
    props: { id, disabled: isFlag, "data-first": options.isFirst, "aria-invalid": moodOf(problems) === "error" },
    save: (value) => editor.put(path, value),
  };
  const hint = isFlag ? "An option on the command line sets this." : options.hint;
  // An inspector lists its own problems.
  const notices = editor.selected && partAt(path) ? [] : problems;
  const props = { class: classes("field", key.input.kind), title: hint ? null : key.about, ...takesDrops(control) };
  // The key has no index in it, so that the control and its caret stay when another program moves its box.
  return h(
    "div",
    { key: name, ...props },
    h("label", { for: id }, control.label),
    h("div", { class: "control" }, input(control)),
    hint && h("small", { class: "hint" }, hint),
    notices.map(({ notice, is_error }) => noticeBox(notice, is_error ? "error" : "warning")),
  );
}

/** @param {Control} control @returns {Child} */
function input(control) {
  const { key, value, props, save, label, options } = control;
  const takes = key.input;
  switch (takes.kind) {
    case "switch": {
      const onchange = (/** @type {Event} */ event) =>
        save(target(event).checked || (control.usual ? false : undefined));
      return h("input", { ...props, type: "checkbox", role: "switch", checked: value ?? control.usual, onchange });
    }
    case "choice":
      return key.quantity === "many" ? checks(control, takes.choices) : choice(control, takes);
    case "number":
      if (key.is_required && typeof value === "number") {
        return h("div", props, stepper(label, value, { min: takes.min, max: options.max ?? takes.max }, save));
      }
      return numberBoxes(control, { ...takes, max: options.max ?? takes.max });
    case "text":
      if (typeof key.quantity === "object") return pair(control, key.quantity.pair);
      return key.quantity === "many" ? lines(control) : textBox(control, takes.is_long);
    case "color":
      return colorBoxes(control);
    case "picture":
    case "font":
      return fileControl(control, takes);
    case "table":
      return null;
  }
}

/** @param {Control} control @param {Extract<Input, { kind: "choice" }>} takes */
function choice(control, { choices, labels, other }) {
  const { value, usual, key, absent, props, save } = control;
  const written = String(value ?? usual ?? "");
  const chosen = choices.find((name) => name === written.toLowerCase()) ?? written;
  const isOther = chosen !== "" && !choices.includes(chosen);
  const option = (/** @type {string} */ name, /** @type {string} */ words) => h("option", { value: name }, words);
  const select = h(
    "select",
    { ...props, value: chosen, onchange: (/** @type {Event} */ event) => save(target(event).value || undefined) },
    !key.is_required && usual === undefined && option("", absent ?? "None"),
    choices.map((name, index) => option(name, labels[index] ?? capitalized(name))),
    isOther ? option(chosen, other ? "Another" : chosen) : other && option(other, "Another"),
  );
  const own = { ...props, id: null, "aria-label": `${control.label}: another` };
  return [select, other && isOther && textBox({ ...control, props: own })];
}

/** Any number of the choices. @param {Control} control @param {string[]} choices */
function checks(control, choices) {
  const chosen = itemsOf({ ...control, value: control.value ?? control.usual });
  const toggle = (/** @type {string} */ name) => {
    const next = choices.filter((other) => chosen.includes(other) !== (other === name));
    return control.save(next.length > 0 ? next : undefined);
  };
  const buttons = choices.map((name) =>
    h("button", { type: "button", "aria-pressed": chosen.includes(name), onclick: () => toggle(name) }, name),
  );
  return h("div", { ...control.props, class: "segmented", role: "group", "aria-label": control.label }, buttons);
}

/** A labeled row of controls that is not one key. @param {string} label @param {Child[]} children */
export function group(label, ...children) {
  const props = { key: label, class: "field group", role: "group", "aria-label": label };
  return h("div", props, h("span", { class: "label" }, label), h("div", { class: "control" }, children));
}
