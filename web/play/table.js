// The table as it is seen: every board, the pool, the dice and the bots' arms. It knows no rule.

import { h, svg } from "../dom.js";
import { Arm } from "./arms.js";
import { PlayerBoard } from "./board.js";
import { DiceLayer } from "./dice.js";
import { cell, middle, wobble } from "./geometry.js";

/** @import { Point, Pose } from "./geometry.js" */
/** @import { DieLook, Opening, Piece, Reach, TableView } from "./types.js" */

/** The person's seat. */
export const YOU = 0;
/** The most room that a die gets in the pool, and the share of that which it fills. */
const POOL_CELL = { largest: 100, filled: 0.72 };
/** The share of a slot that a die covers. */
const ON_SLOT = 0.84;
/** How much larger a die looks in your hand. */
const LIFTED = 1.2;
/** Milliseconds. */
const CHEER = 900;

/** @param {number[]} levels @param {DieLook[]} looks Both by track. */
export function levelChips(levels, looks) {
  return looks.map(({ name, paint, pips }, track) =>
    h("i", { title: name, style: { background: paint, color: pips } }, levels[track]),
  );
}

/**
 * It measures the page only when that has been resized, scrolled or rearranged. Its layers of dice and arms are fixed
 * to the window, so that a pose needs no other origin.
 */
export class TableScene {
  /** The die in your hand. @type {number | undefined} */
  held;
  /** @type {TableView | undefined} */
  #view;
  #stage = h("div", { class: "play-stage" });
  #rivals = h("div", { class: "play-rivals" });
  #armLayer = svg("svg", { class: "play-layer play-arms", "aria-hidden": "true" });
  #inFront = YOU;
  #poolBounds = new DOMRect();
  /** The dice of this round's roll, in the order in which they lie. @type {number[]} */
  #rolled = [];
  #isCovered = false;
  #windowWidth = innerWidth;
  #resizes = new ResizeObserver(() => this.#measure());
  #closed = new AbortController();
  #seats;

  /** @param {Opening} opening @param {HTMLElement} root @param {HTMLElement} pool @param {() => void} looked Follows a click on a rival. */
  constructor({ art, seats, labels }, root, pool, looked) {
    this.pool = pool;
    this.looks = art.looks;
    this.dice = new DiceLayer(art.looks, labels.fits ?? "");
    const picture = URL.createObjectURL(new Blob([art.picture], { type: "image/svg+xml" }));
    this.#seats = seats.map(({ name, strategy, board }, seat) => {
      const [frame, levels] = [h("span", { class: "play-stage" }), h("span", { class: "play-levels" })];
      const onclick = () => {
        this.lookAt(this.#inFront === seat ? YOU : seat);
        looked();
      };
      const card = h(
        "button",
        { type: "button", class: "play-rival", title: board, onclick },
        h("span", { class: "play-name" }, h("b", {}, name), h("small", {}, strategy), levels),
        frame,
      );
      const home = { x: 0, y: 0 };
      return { card, frame, levels, home, arm: new Arm(art.has_claws), board: new PlayerBoard(art, picture, board) };
    });
    this.yours = /** @type {PlayerBoard} */ (this.#seats[YOU]?.board);
    const bots = this.#seats.slice(1);
    this.#rivals.append(...bots.map(({ card }) => card));
    this.#armLayer.append(...bots.map(({ arm }) => arm.element));
    const elements = [this.#stage, this.#rivals, this.dice.element, this.#armLayer];
    root.style.setProperty("--aspect", String(art.board.width / art.board.height));
    root.append(...elements);
    this.#arrange();
    for (const part of [root, pool, this.#stage, this.#rivals]) this.#resizes.observe(part);
    addEventListener("scroll", () => this.#measure(), { signal: this.#closed.signal });
    this.#closed.signal.onabort = () => {
      this.#resizes.disconnect();
      for (const element of elements) element.remove();
      URL.revokeObjectURL(picture);
    };
  }

  close() {
    this.#closed.abort();
  }

  get isYoursInFront() {
    return this.#inFront === YOU;
  }

  /** @param {TableView} view */
  show(view) {
    const [first, end] = view.rolled;
    this.#rolled = Array.from({ length: end - first }, (_, index) => first + index).sort(
      (a, b) => wobble(a) - wobble(b),
    );
    this.#view = view;
    this.held = view.pieces.find(({ at }) => at.kind === "hand" && at.seat === YOU)?.id;
    view.boards.forEach((shown, seat) => {
      this.#seats[seat]?.board.show(shown);
      this.#seats[seat]?.levels.replaceChildren(...levelChips(shown.levels, this.looks));
    });
    this.ringRound(view.round);
    this.#lay();
  }

  /** @param {boolean} isCovered While the game stands still, the pool can be neither seen nor reached. */
  cover(isCovered) {
    this.#isCovered = isCovered;
    this.dice.element.inert = isCovered;
    this.yours.element.inert = isCovered || !this.isYoursInFront;
    this.pool.parentElement?.classList.toggle("paused", isCovered);
  }

  /** @param {number} seat Its board takes the large place, and yours takes its small one. */
  lookAt(seat) {
    if (seat === this.#inFront) return;
    this.#inFront = seat;
    this.#arrange();
    this.cover(this.#isCovered);
  }

  /** @param {string} text A word or two that flash over the pool. */
  cheer(text) {
    const word = h("div", { class: "play-cheer", "aria-hidden": true }, text);
    this.pool.querySelector(".play-cheer")?.remove();
    this.pool.append(word);
    setTimeout(() => word.remove(), CHEER);
  }

  /** @param {number} round */
  ringRound(round) {
    for (const { board } of this.#seats) board.ringRound(this.#seats.length === 1 ? round : 0);
  }

  /** @param {boolean} areRinged Whether the dice that your workers add are pointed out. */
  ringContributions(areRinged) {
    const levels = areRinged ? (this.#view?.boards[YOU]?.levels ?? []) : [];
    this.yours.spotlight(levels.map((level, track) => ({ kind: "contribution", track, level })));
  }

  /** @param {number} seat */
  grab(seat) {
    this.#seats[seat]?.arm.grab();
  }

  /** @param {Reach[]} reaches @param {number} now */
  reach(reaches, now) {
    this.#seats.forEach(({ arm, home }, seat) => {
      const reach = reaches.find((reach) => reach.seat === seat);
      if (reach) arm.draw(reach, now, home, this.#inPool(reach.piece));
      else arm.rest();
    });
  }

  /** @param {Point | undefined} point Where to hold your die. Without one it hovers where it lay. */
  carry(point) {
    if (this.held === undefined) return;
    const lifted = this.#lifted(this.held);
    const size = Math.max(this.#slotSize(this.yours), lifted.size);
    this.dice.carry(this.held, point ? { ...point, size, degrees: -8 } : lifted);
  }

  #arrange() {
    const front = this.#seats[this.#inFront];
    this.#seats.forEach(({ card, frame, board }, seat) => {
      card.ariaPressed = String(seat === this.#inFront);
      const holder = seat === this.#inFront ? this.#stage : seat === YOU ? front?.frame : frame;
      if (board.element.parentElement !== holder) holder?.append(board.element);
    });
    this.#stage.dataset.whose = this.isYoursInFront ? "" : front?.card.title;
    this.#measure();
  }

  #measure() {
    this.#poolBounds = this.pool.getBoundingClientRect();
    for (const seat of this.#seats) {
      const card = seat.card.getBoundingClientRect();
      seat.home = { x: middle(card).x, y: card.bottom };
      seat.board.bounds = seat.board.element.getBoundingClientRect();
    }
    this.reach([], 0);
    this.#lay();
    // When a phone is turned, the dice must not fly over the board.
    if (this.#windowWidth !== innerWidth) this.dice.settle();
    this.#windowWidth = innerWidth;
  }

  /** @param {number} id @returns {Pose} */
  #lifted(id) {
    const pose = this.#inPool(id);
    return { ...pose, size: pose.size * LIFTED, degrees: 0 };
  }

  /** @param {number} id Where a die of this round's roll came to rest. @returns {Pose} */
  #inPool(id) {
    const { x, y, width, height } = this.#poolBounds;
    const room = new DOMRect(x + 8, y + 8, width - 16, height - 16);
    const spot = cell(room, this.#rolled.length, POOL_CELL.largest, this.#rolled.indexOf(id));
    const stray = spot.size * 0.06;
    const size = spot.size * POOL_CELL.filled;
    return {
      x: spot.x + stray * wobble(id + 0.3),
      y: spot.y + stray * wobble(id + 0.6),
      size,
      degrees: 13 * wobble(-id),
    };
  }

  #lay() {
    if (this.#view) this.dice.show(this.#view.pieces, (piece) => this.#pose(piece));
  }

  /** @param {PlayerBoard} board */
  #slotSize(board) {
    return board.rect({ kind: "slot", track: 0, stage: 0, slot: 0 }).width;
  }

  /** @param {Piece} piece @returns {Pose} */
  #pose({ id, at }) {
    if (at.kind === "pool") return this.#inPool(id);
    if (at.kind === "hand") return this.#lifted(id);
    const board = this.#seats[at.seat]?.board ?? this.yours;
    const [slot, degrees] = [this.#slotSize(board), 4 * wobble(id)];
    if (at.kind === "slot")
      return { ...middle(board.rect({ kind: "slot", ...at.spot })), size: slot * ON_SLOT, degrees };
    const heap = (this.#view?.pieces ?? []).filter(
      (other) => other.at.kind === "scrap" && other.at.seat === at.seat && other.at.track === at.track,
    );
    const index = heap.findIndex((other) => other.id === id);
    const spot = cell(board.rect({ kind: "scrapyard", track: at.track }), heap.length, slot, index);
    return { ...spot, size: spot.size * ON_SLOT, degrees: 2 * degrees };
  }
}
