// Fetches the pictures of boards and sheets. As images, they can hold no script.

import { ask } from "./connection.js";

/** @import { Store } from "./store.js" */
/** @import { Drawing, Edit, PageId, PictureRequest } from "./types.js" */

/** @typedef {Omit<Drawing, "image"> & { address: string }} Picture */

const MOST_KEPT = 120;

export class Pictures {
  /** Oldest first. @type {Map<string, Promise<Picture>>} */
  #kept = new Map();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * The picture, with any phrase that is being retyped, ready to be shown.
   * Asking twice for the same thing gives the same promise.
   * @param {PageId} page
   * @param {Edit[]} [trying] Edits to draw, and not to save.
   * @param {number | null} [pixels] How wide it is shown, if it need not be sharp at every size.
   */
  get(page, trying = [], pixels = null) {
    const typed = this.#store.drafts.findLast(({ action }) => action?.kind === "retype")?.action;
    const request = { page, trying, retyping: typed?.kind === "retype" ? typed : null, pixels };
    const key = JSON.stringify([this.#store.generation, request]);
    const picture = this.#kept.get(key) ?? this.#fetch(request);
    this.#kept.delete(key);
    this.#kept.set(key, picture);
    for (const [oldKey, old] of [...this.#kept].slice(0, -MOST_KEPT)) {
      this.#kept.delete(oldKey);
      old.then(({ address }) => URL.revokeObjectURL(address)).catch(() => {});
    }
    return picture;
  }

  /** @param {PictureRequest} request @returns {Promise<Picture>} */
  async #fetch(request) {
    const { image: drawn, ...rest } = await ask(this.#store.connection, "picture", request);
    // A PNG follows every edit, and shows a frame or two sooner if it needs no loading.
    if ("png" in drawn) return { address: `data:image/png;base64,${drawn.png}`, ...rest };
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([drawn.svg], { type: "image/svg+xml" }));
    await image.decode();
    return { address: image.src, ...rest };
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

  /** @param {Parameters<Pictures["get"]>} request */
  show(...request) {
    if (this.isWaiting) return;
    const wanted = this.#pictures.get(...request);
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
