// Fetches the pictures of boards and sheets. As images, they can hold no script.

import { ask } from "./connection.js";

/** @import { Store } from "./store.js" */
/** @import { Board, Edit, PageId } from "./types.js" */

/** @typedef {{ address: string, board: Board | null }} Picture */

const MOST_KEPT = 200;

export class Pictures {
  /** Oldest first. @type {Map<string, Promise<Picture>>} */
  #kept = new Map();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * The picture, ready to be shown. Asking twice for the same thing gives the same promise.
   * @param {PageId} page
   * @param {Edit[]} [trying] Edits to draw, and not to save.
   */
  get(page, trying = []) {
    const key = JSON.stringify([this.#store.generation, page, trying]);
    const picture = this.#kept.get(key) ?? this.#fetch(page, trying);
    this.#kept.delete(key);
    this.#kept.set(key, picture);
    for (const [oldKey, old] of [...this.#kept].slice(0, -MOST_KEPT)) {
      this.#kept.delete(oldKey);
      old.then(({ address }) => URL.revokeObjectURL(address)).catch(() => {});
    }
    return picture;
  }

  /** @param {PageId} page @param {Edit[]} trying @returns {Promise<Picture>} */
  async #fetch(page, trying) {
    const { svg, board } = await ask(this.#store.connection, "picture", { page, trying });
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await image.decode();
    return { address: image.src, board };
  }
}

/** A place that shows one picture until the next is ready, and asks for one at a time. */
export class Frame {
  /** @type {Picture | null} */
  picture = null;
  /** @type {Promise<Picture> | null} */
  #wanted = null;
  isWaiting = false;
  #pictures;
  #onChange;

  /** @param {Pictures} pictures @param {() => void} onChange */
  constructor(pictures, onChange) {
    this.#pictures = pictures;
    this.#onChange = onChange;
  }

  /** @param {PageId} page @param {Edit[]} [trying] */
  show(page, trying) {
    if (this.isWaiting) return;
    const wanted = this.#pictures.get(page, trying);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.isWaiting = true;
    // What cannot be drawn has a problem that says why.
    wanted
      .catch(() => this.picture)
      .then((picture) => {
        this.picture = picture;
        this.isWaiting = false;
        this.#onChange();
      });
  }
}
