// One player's board: the printed page, with its workers and markers. Dice lie in a layer above it.

import { h, patch } from "../dom.js";
import { partKey, place, regionOf } from "../regions.js";

/** @import { BoardPart, BoardView, TableArt } from "./types.js" */
/** @typedef {{part: BoardPart, label: string, lit: boolean, choose(): void}} Place */

export class PlayerBoard {
  /** Where it was on the screen when the table last measured. */
  bounds = new DOMRect();
  #board;
  #worker;
  #round = h("div", { class: "play-current" });
  #places = h("div", { class: "play-layer play-places" });
  /** @type {Place[]} */
  #offered = [];
  #markers = h("div", { class: "play-layer" });
  #spotlights = h("div", { class: "play-layer" });
  /** @type {HTMLElement[]} */
  #workers = [];

  /** @param {TableArt} art @param {string} picture An address. @param {string} description */
  constructor({ board, worker }, picture, description) {
    this.#worker = worker;
    this.#board = board;
    this.element = h(
      "div",
      { class: "play-board" },
      h("img", { src: picture, alt: description, draggable: "false" }),
      this.#markers,
      this.#spotlights,
      this.#round,
      this.#places,
    );
  }

  /** @param {BoardView} view */
  show(view) {
    this.#markers.replaceChildren(
      ...view.levels.flatMap((level, track) => this.#progress(track, level)),
      this.#mark({ kind: "scrap_rate", level: view.rate_level }, "play-current"),
    );
    view.levels.forEach((level, track) => {
      const worker = () => h("img", { class: "play-worker", src: this.#worker, alt: "", draggable: "false" });
      this.#workers[track] ??= this.element.insertBefore(worker(), this.#places);
      this.#cover({ kind: "worker", track, level }, this.#workers[track]);
    });
  }

  /** Fades the boxes that have been climbed, and rings a finished invention. @param {number} track @param {number} level */
  #progress(track, level) {
    const adds = regionOf(this.#board, { kind: "contribution", track, level });
    const marks = Array.from({ length: level }, (_, stage) => {
      const veil = this.#mark({ kind: "box", track, stage }, "play-climbed");
      const box = regionOf(this.#board, { kind: "box", track, stage });
      // The dice that the worker adds from where it stands still count.
      if (box && adds && stage === level - 1) {
        const x = (100 * (adds.x + adds.width - box.x)) / box.width;
        const [top, bottom] = [adds.y, adds.y + adds.height].map((y) => (100 * (y - box.y)) / box.height);
        const notch = `0 ${bottom}%, ${x}% ${bottom}%, ${x}% ${top}%, 0 ${top}%`;
        veil.style.clipPath = `polygon(0 0, 100% 0, 100% 100%, 0 100%, ${notch})`;
      }
      return veil;
    });
    const isFinished = !regionOf(this.#board, { kind: "box", track, stage: level });
    return isFinished ? [...marks, this.#mark({ kind: "label", track }, "play-finished")] : marks;
  }

  /** @param {number} round A space on the solo track, or 0 for none. */
  ringRound(round) {
    this.#cover({ kind: "round", round }, this.#round);
  }

  /** @param {Place[]} places What may be chosen now. */
  offer(places) {
    this.#offered = places;
    const button = (/** @type {Place} */ { part, label, lit, choose }) => {
      const props = { type: "button", class: lit ? "lit" : "", "aria-label": label, "data-kind": part.kind };
      // A pointer's own click is left to pointer.js, which judges what it meant.
      const onclick = (/** @type {MouseEvent} */ event) => event.detail === 0 && choose();
      return this.#cover(part, h("button", { ...props, key: partKey(part), onclick }));
    };
    patch(this.#places, places.map(button));
  }

  buttons() {
    return [...this.#places.querySelectorAll("button")];
  }

  /** What is offered, and where it is on the screen. */
  targets() {
    return this.#offered.map(({ part, lit, choose }) => {
      const box = part.kind === "slot" ? this.rect({ kind: "box", track: part.track, stage: part.stage }) : undefined;
      return { lit, choose, box, rect: this.rect(part) };
    });
  }

  /** @param {BoardPart[]} parts */
  spotlight(parts) {
    this.#spotlights.replaceChildren(...parts.map((part) => this.#mark(part, "play-spotlight")));
  }

  /** @param {BoardPart} part @param {string} name A class. */
  #mark(part, name) {
    return this.#cover(part, h("div", { class: name }));
  }

  /**
   * Lays `element` over a part of the board, and hides it if the board has no such part.
   * @template {HTMLElement} Cover
   * @param {BoardPart} part @param {Cover} element
   */
  #cover(part, element) {
    const region = regionOf(this.#board, part);
    element.hidden = !region;
    if (region) Object.assign(element.style, place(this.#board, region));
    return element;
  }

  /** @param {BoardPart} part Where it is on the screen. */
  rect(part) {
    const whole = this.bounds;
    const [region, scale] = [regionOf(this.#board, part), whole.width / this.#board.width];
    if (!region) return whole;
    const { x, y, width, height } = region;
    return new DOMRect(whole.x + x * scale, whole.y + y * scale, width * scale, height * scale);
  }
}
