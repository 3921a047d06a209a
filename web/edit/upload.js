// Takes a picture or a font for a key: chosen, or dropped on its control or on the board.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { keyName } from "./paths.js";

/** @import { Editor } from "./editor.js" */
/** @import { Control } from "./fields.js" */
/** @import { Input, KeyPath } from "../types.js" */

const KINDS = { picture: "a PNG, JPEG, WebP or SVG file", font: "a TTF or OTF file" };
const MIB = 1 << 20;

/** @param {Blob} file @returns {Promise<string>} */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Its base64, or nothing once the user has been told why not. @param {Editor} editor @param {File} file @param {number} mostBytes */
export async function readFile({ store }, file, mostBytes) {
  const refuse = (/** @type {string} */ cause, /** @type {string} */ help) =>
    store.say({ notice: { message: `cannot use ${file.name}: ${cause}`, help }, mood: "error" });
  if (file.size > mostBytes)
    return refuse(`it is larger than the limit of ${mostBytes / MIB} MiB`, "use a smaller file");
  return base64Of(file).catch(() => refuse("it cannot be read", "choose a file, and not a folder"));
}

/** @param {Editor} editor @param {KeyPath} path @param {File | undefined} file */
export async function upload(editor, path, file) {
  const { store } = editor;
  const { revision } = store.state;
  const takes = store.fields.get(keyName(path))?.input;
  const base64 = file && takes && "most_bytes" in takes ? await readFile(editor, file, takes.most_bytes) : undefined;
  if (base64 !== undefined) await store.act({ kind: "upload", path, base64 }, revision);
}

/** The props of an element that takes a dropped file. @param {Editor} editor @param {(file: File) => unknown} take */
export function dropTarget({ store }, take) {
  const mark = (/** @type {DragEvent} */ event, /** @type {boolean} */ isOver) => {
    if (!event.dataTransfer?.types.includes("Files") || !(event.currentTarget instanceof Element)) return;
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.classList.toggle("dropping", isOver);
  };
  return {
    ondragover: (/** @type {DragEvent} */ event) => mark(event, true),
    ondragleave: (/** @type {DragEvent} */ event) => mark(event, false),
    ondrop(/** @type {DragEvent} */ event) {
      mark(event, false);
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      const notice = { message: "none of those files was used", help: "drop one at a time" };
      store.say(another ? { notice, mood: "error" } : null);
      if (!another) take(file);
    },
  };
}

/** @param {Control} control */
export function takesDrops({ editor, path, key }) {
  return "most_bytes" in key.input && dropTarget(editor, (file) => upload(editor, path, file));
}

/** A button that asks for a file. @param {string} label @param {Record<string, unknown>} props @param {(file: File) => unknown} take */
export function chooser(label, props, take) {
  function onchange(/** @type {Event} */ event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    // The same file may be chosen again, once it has been changed.
    input.value = "";
    if (file) take(file);
  }
  const input = h("input", { ...props, type: "file", class: "visually-hidden", onchange });
  return h("label", { class: "button" }, label, input);
}

/** @param {Control} control @param {Extract<Input, { most_bytes: number }>} takes */
export function fileControl({ editor, path, label, value, props, save }, { kind, most_bytes }) {
  const title = `Choose or drop ${KINDS[kind]}, of up to ${most_bytes / MIB} MiB`;
  const own = { ...props, title, accept: kind === "picture" ? "image/*" : null };
  const name = typeof value === "string" ? value : null;
  // Ours are drawings that a design can also do without.
  const isOrnament = keyName(path) === "art.ornament";
  return [
    name && h("small", { class: "file-name", title: name }, name.split("/").at(-1)),
    isOrnament && !name && button("None", () => save("none")),
    chooser(name ? "Replace" : "Choose", own, (file) => upload(editor, path, file)),
    name && button(`Remove: ${label}`, () => save(undefined), { icon: "trash", iconOnly: true }),
  ];
}
