// The editor's own state: what is selected, in view, or being typed.

import { FigureFeed } from "../figures/feed.js";
import { Frame } from "../pictures.js";
import { partKey } from "../regions.js";
import { setting } from "./paths.js";
import { Tuner } from "./tuner.js";

/** @import { Pictures } from "../pictures.js" */
/** @import { Store } from "../store.js" */
/** @import { BoardPart, Edit, KeyPath, Value } from "../types.js" */

export class Bench {
  /** The part of the board whose inspector is open. @type {BoardPart | null} */
  selected = null;
  /** A side's board, every sheet in small, or one sheet by its page number. @type {"board" | "sheets" | number} */
  showing = "board";
  /** @type {"balance" | "settings"} */
  panel = "balance";
  zoom = 1;
  /** Whether a click on the board locks, and does not select. */
  isLocking = false;
  /** Text that is drawn as it is typed, and saved when it is finished. @type {{ path: KeyPath, text: string } | null} */
  typing = null;
  /** The id of the board's one stop for the Tab key. */
  tabStop = "";
  /** The errors, as text, when their list was folded away. @type {string | null} */
  foldedErrors = null;
  showsWarnings = false;
  /** The selector of what gets the focus once it is drawn. @type {string | null} */
  focusNext = null;
  /** How wide the board is on the screen, in the screen's own pixels. Unknown until it is laid out. */
  pixels = 0;
  /** Called when a picture has arrived, which changes only the stage. */
  onPicture = () => {};
  /** @type {Map<string, Frame>} */
  #frames = new Map();
  #pictures;

  /** @param {Store} store @param {Pictures} pictures */
  constructor(store, pictures) {
    this.store = store;
    this.#pictures = pictures;
    this.feed = new FigureFeed(store);
    this.tuner = new Tuner(store);
  }

  /** The side in view, as the file has it. */
  get outline() {
    return this.store.state.sides[this.store.side];
  }

  /** The edits to draw although they are not saved. @returns {Edit[]} */
  get trying() {
    if (this.typing?.text.trim()) return [setting(this.typing.path, this.typing.text)];
    return this.tuner.shown?.edits ?? [];
  }

  /** @param {string} name */
  frame(name) {
    const frame = this.#frames.get(name) ?? new Frame(this.#pictures, () => this.onPicture());
    this.#frames.set(name, frame);
    return frame;
  }

  /** @param {Partial<Bench>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.store.notify();
  }

  /** @param {BoardPart} part */
  select(part) {
    const focusNext = `#inspector ${part.kind === "box_name" ? "input[type=text]" : "[data-first]"}, #inspector`;
    this.set({ selected: part, showing: "board", isLocking: false, focusNext });
  }

  /** Closes the inspector, and leaves the keyboard where it was on the board. */
  deselect() {
    const tabStop = this.selected ? partKey(this.selected) : this.tabStop;
    this.set({ selected: null, tabStop, focusNext: '.hotspot[tabindex="0"]' });
  }

  /** @param {number} side */
  turnTo(side) {
    this.set({ selected: null, showing: "board" });
    this.store.look({ side });
  }

  /** @param {string} label What Undo will call it. @param {Edit[]} edits */
  edit(label, ...edits) {
    return this.store.act({ type: "edit", label, edits });
  }

  /** Sets a key, or removes it. @param {string} label @param {KeyPath} path @param {Value | undefined} value */
  put(label, path, value) {
    return this.edit(label, value === undefined ? { op: "remove", path } : setting(path, value));
  }
}
