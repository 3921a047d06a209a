// One player's board: the printed page, with its workers and markers. Dice lie in a layer above it.

import { h, svg } from "../dom.js";
import { place, regionOf } from "../regions.js";

/** @import { Board, BoardPart } from "../types.js" */
/** @import { BoardView } from "./types.js" */

const PAWN = "M-2.4-2C-2.4 2.5-3.8 5-6.5 7v1.5c0 3 13 3 13 0V7C3.8 5 2.4 2.5 2.4-2a4.4 4.4 0 1 0-4.8 0Z";

const pawn = () =>
  svg(
    "svg",
    { viewBox: "-11 -11 22 22" },
    svg("path", { d: PAWN }),
    svg("path", { class: "shine", d: "M-2.5-6q.2-2 2-2.4M-1.2 1q-.6 3.4-2.6 5.6" }),
  );

export class PlayerBoard {
  #board;
  #markers = h("div", { class: "play-layer" });
  #spotlights = h("div", { class: "play-layer" });
  /** @type {HTMLElement[]} */
  #workers = [];

  /** @param {Board} board @param {string} picture @param {string} description */
  constructor(board, picture, description) {
    this.#board = board;
    this.element = h(
      "div",
      { class: "play-board", style: { "--aspect": String(board.width / board.height) } },
      h("img", { src: picture, alt: description, draggable: "false" }),
      this.#markers,
      this.#spotlights,
    );
  }

  /** @param {BoardView} view @param {number} round The space to ring on the solo track, or 0. */
  show(view, round) {
    this.#markers.replaceChildren(
      ...view.levels.flatMap((level, track) => this.#progress(track, level)),
      this.#mark({ kind: "scrap_rate", level: view.rate_level }, "play-current"),
      this.#mark({ kind: "round", round }, "play-current"),
    );
    view.levels.forEach((level, track) => {
      this.#workers[track] ??= this.element.appendChild(h("div", { class: "play-worker" }, pawn()));
      this.cover({ kind: "worker", track, level }, this.#workers[track]);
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
        const [x, y] = [(100 * (adds.x + adds.width - box.x)) / box.width, (100 * (adds.y - box.y)) / box.height];
        veil.style.clipPath = `polygon(0 0, 100% 0, 100% 100%, ${x}% 100%, ${x}% ${y}%, 0 ${y}%)`;
      }
      return veil;
    });
    const isFinished = !regionOf(this.#board, { kind: "box", track, stage: level });
    return isFinished ? [...marks, this.#mark({ kind: "label", track }, "play-finished")] : marks;
  }

  /** @param {BoardPart[]} parts */
  spotlight(parts) {
    this.#spotlights.replaceChildren(...parts.map((part) => this.#mark(part, "play-spotlight")));
  }

  /** @param {BoardPart} part @param {string} name A class. */
  #mark(part, name) {
    return this.cover(part, h("div", { class: name }));
  }

  /**
   * Lays `element` over a part of the board, and hides it if the board has no such part.
   * @template {HTMLElement} Cover
   * @param {BoardPart} part @param {Cover} element
   */
  cover(part, element) {
    const region = regionOf(this.#board, part);
    element.hidden = !region;
    if (region) Object.assign(element.style, place(this.#board, region));
    return element;
  }

  /** @param {BoardPart} part Where it is on the screen. */
  rect(part) {
    const whole = this.element.getBoundingClientRect();
    const [region, scale] = [regionOf(this.#board, part), whole.width / this.#board.width];
    if (!region) return whole;
    const { x, y, width, height } = region;
    return new DOMRect(whole.x + x * scale, whole.y + y * scale, width * scale, height * scale);
  }
}
