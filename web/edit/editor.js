// The editor's own state: what is selected or in view.

import { Answers } from "../answers.js";
import { FigureFeed } from "../figures/feed.js";
import { Frame } from "../pictures.js";
import { partKey } from "../regions.js";
import { fieldId, panelOf, partAt, pathOf, setting, sideAt } from "./paths.js";
import { Tuner } from "./tuner.js";

/** @import { Pictures } from "../pictures.js" */
/** @import { Store } from "../store.js" */
/** @import { BoardPart, Edit, Forecast, KeyPath, Value } from "../types.js" */

export class Editor {
  /** The part of the board whose inspector is open. @type {BoardPart | null} */
  selected = null;
  /** A side's board, every sheet in small, the pitch, or one sheet by its page number. @type {"board" | "sheets" | "pitch" | number} */
  showing = "board";
  /** @type {"balance" | "settings" | "look" | "words" | "history"} */
  panel = "balance";
  zoom = 1;
  /** Whether a click on the board locks, and does not select. */
  isLocking = false;
  /** Whether a click on a face adds it to the slot's, and does not replace them. */
  addsFaces = false;
  /** The control whose text was the last to be saved. @type {EventTarget | null} */
  enteredIn = null;
  /** The version that is open in the History. @type {number | null} */
  previewed = null;
  /** The id of the phrase that is open to be retyped. @type {string | null} */
  phrase = null;
  search = "";
  listsPhrases = false;
  /** What the sell sheet may claim of play. @type {Forecast | null} */
  forecast = null;
  /** That of the state for which it was last asked. */
  forecastKey = "";
  isForecasting = false;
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

  /** @param {Store} store @param {Pictures} pictures */
  constructor(store, pictures) {
    this.store = store;
    this.pictures = pictures;
    this.feed = new FigureFeed(store);
    this.tuner = new Tuner(store);
    this.answers = new Answers(store);
    store.followers.push({
      path: () => (this.selected && this.selected.kind !== "title" ? pathOf(store.side, this.selected) : null),
      move: (path) => {
        const { selected } = this;
        if (!path) this.selected = null;
        if (path && selected && "track" in selected) selected.track = Number(path[3]);
        if (path && selected && "stage" in selected) selected.stage = Number(path[5]);
      },
    });
  }

  /** The side in view, as the file has it. */
  get outline() {
    return this.store.state.sides[this.store.side];
  }

  /** The edits that are typed and not yet saved. @returns {Edit[]} */
  get typed() {
    // Another program may have moved their box since.
    return this.store.drafts.flatMap(({ action, path }) =>
      action?.kind === "edit" ? action.edits.map((edit) => ({ ...edit, path })) : [],
    );
  }

  /** The edits to draw the board with, although they are not saved. @returns {Edit[]} */
  get trying() {
    return this.typed.length > 0 ? this.typed : (this.tuner.shown?.edits ?? []);
  }

  /** @param {string} name */
  frame(name) {
    const frame = this.#frames.get(name) ?? new Frame(this.pictures, () => this.onPicture());
    this.#frames.set(name, frame);
    return frame;
  }

  /** @param {Partial<Editor>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.store.notify();
  }

  /** @param {BoardPart} part */
  select(part) {
    const focusNext = `#inspector ${part.kind === "box_name" ? "[id$=-name]" : "[data-first]"}, #inspector`;
    // The card edits the design as it is, so the board must show that.
    if (this.tuner.shown) this.tuner.look({ isShown: false });
    this.set({ selected: { ...part }, showing: "board", isLocking: false, addsFaces: false, focusNext });
  }

  /** Shows the control for a key, and gives it the focus. @param {KeyPath} path */
  reveal(path) {
    const [part, panel] = [partAt(path), panelOf(this.store, path)];
    if (part && !(panel && this.showing !== "board")) {
      this.store.look({ side: sideAt(path) ?? this.store.side });
      this.select(part);
    } else if (panel) {
      this.set({ panel, selected: null, phrase: null });
    }
    // A problem may be in an item of the key's list.
    const ids = path.map((_, cut) => `#${fieldId(path.slice(0, path.length - cut))}`);
    const otherwise = this.selected ? this.focusNext : `#settings-${path[0]} :is(input,select,button)`;
    this.focusNext = [...ids.flatMap((id) => [`${id} button`, id]), otherwise].join(", ");
  }

  /** Opens a phrase. @param {string} id */
  async retype(id) {
    await this.store.settled();
    await this.answers.ready("phrases");
    this.set({ phrase: id, panel: "words", selected: null, focusNext: "#retyped" });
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

  /** @param {Edit[]} edits */
  edit(...edits) {
    return this.store.edit(edits);
  }

  /** Sets a key, or removes it. @param {KeyPath} path @param {Value | undefined} value */
  put(path, value) {
    return this.edit(value === undefined ? { kind: "remove", path } : setting(path, value));
  }
}
