// The table as it is seen: every board, the pool, the dice and the bots' arms. It knows no rule.

import { h, svg } from "../dom.js";
import { Arm } from "./arms.js";
import { PlayerBoard } from "./board.js";
import { DiceLayer } from "./dice.js";
import { cell, middle, wobble } from "./geometry.js";

/** @import { Board } from "../types.js" */
/** @import { Point, Pose } from "./geometry.js" */
/** @import { DieLook, Piece, Prompt, Reach, Started, TableView } from "./types.js" */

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
  return looks.map(({ color, pips }, track) =>
    h("i", { title: `${color} level`, style: { background: `var(--${color})`, color: pips } }, levels[track]),
  );
}

export class TableScene {
  /** @type {TableView | undefined} */
  view;
  #stage = h("div", { class: "play-stage" });
  #rivals = h("div", { class: "play-rivals" });
  #armLayer = svg("svg", { class: "play-layer play-arms", "aria-hidden": "true" });
  #seats;
  /** The dice of this round's roll, in the order in which they lie. @type {number[]} */
  #rolled = [];
  #resizes = new ResizeObserver(() => {
    this.reach([], 0);
    this.#lay();
  });

  /** @param {Started} started @param {Board} board @param {string} picture @param {HTMLElement} pool */
  constructor(started, board, picture, pool) {
    this.pool = pool;
    this.looks = started.looks;
    this.dice = new DiceLayer(started.looks);
    this.#seats = started.seats.map(({ name, description }, seat) => {
      const [frame, levels] = [h("span", { class: "play-stage" }), h("span", { class: "play-levels" })];
      const card = h(
        "button",
        { type: "button", class: "play-rival", "aria-pressed": "false", onclick: () => this.#toggle(seat) },
        h("span", { class: "play-name" }, h("b", {}, name), h("small", {}, description), levels),
        frame,
      );
      card.title = `Look at ${name}’s board`;
      const owner = seat === YOU ? "Your" : `${name}’s`;
      return { card, frame, levels, arm: new Arm(), board: new PlayerBoard(board, picture, `${owner} board`) };
    });
    this.yours = /** @type {PlayerBoard} */ (this.#seats[YOU]?.board);
    const bots = this.#seats.slice(1);
    this.#rivals.append(...bots.map(({ card }) => card));
    this.#rivals.style.setProperty("--aspect", String(board.width / board.height));
    this.#stage.style.setProperty("--aspect", String(board.width / board.height));
    this.#armLayer.append(...bots.map(({ arm }) => arm.element));
    this.elements = [this.#rivals, this.#stage, this.dice.element, this.#armLayer];
    this.lookAt(YOU);
    for (const part of [this.pool, this.#stage, this.dice.element]) this.#resizes.observe(part);
  }

  close() {
    this.#resizes.disconnect();
    for (const element of this.elements) element.remove();
  }

  /** @param {TableView} view */
  show(view) {
    if (view.round !== this.view?.round) {
      const ids = view.pieces.filter(({ at }) => at.kind === "pool").map(({ id }) => id);
      this.#rolled = ids.sort((a, b) => wobble(a) - wobble(b));
    }
    this.view = view;
    view.boards.forEach((shown, seat) => {
      this.#seats[seat]?.board.show(shown, view.boards.length === 1 ? view.round : 0);
      this.#seats[seat]?.levels.replaceChildren(...levelChips(shown.levels, this.looks));
    });
    this.#lay();
  }

  /** @param {number} seat Its board takes the large place, and yours takes its small one. */
  lookAt(seat) {
    this.#seats.forEach(({ card, frame, board }, other) => {
      card.ariaPressed = String(other === seat);
      const holder = other === seat ? this.#stage : other === YOU ? this.#seats[seat]?.frame : frame;
      if (board.element.parentElement !== holder) holder?.append(board.element);
    });
    this.#stage.dataset.whose = seat === YOU ? "" : (this.#seats[seat]?.board.element.querySelector("img")?.alt ?? "");
    this.#lay();
  }

  /** @param {string} text A word or two that flash over the pool. */
  cheer(text) {
    const word = h("div", { class: "play-cheer", "aria-hidden": true }, text);
    this.pool.querySelector(".play-cheer")?.remove();
    this.pool.append(word);
    setTimeout(() => word.remove(), CHEER);
  }

  /** @param {Prompt["kind"] | undefined} lesson Rings the parts of your board that it speaks of. */
  spotlight(lesson) {
    const levels = lesson === "roll" ? (this.view?.boards[YOU]?.levels ?? []) : [];
    this.yours.spotlight(levels.map((level, track) => ({ kind: "contribution", track, level })));
  }

  /** @param {number} seat */
  grab(seat) {
    this.#seats[seat]?.arm.grab();
  }

  /** @param {Reach[]} reaches @param {number} now */
  reach(reaches, now) {
    const origin = this.#armLayer.getBoundingClientRect();
    /** @type {<At extends Point>(at: At) => At} */
    const local = (at) => ({ ...at, x: at.x - origin.x, y: at.y - origin.y });
    this.#seats.forEach(({ arm, card }, seat) => {
      const reach = reaches.find((reach) => reach.seat === seat);
      const home = card.getBoundingClientRect();
      if (reach) arm.draw(reach, now, local({ x: middle(home).x, y: home.bottom }), local(this.inPool(reach.piece)));
      else arm.rest();
    });
  }

  /** @param {number} id @param {Point} point */
  carry(id, point) {
    this.dice.carry(id, {
      ...point,
      size: Math.max(this.#slotSize(this.yours), this.inPool(id).size * LIFTED),
      degrees: -8,
    });
  }

  /** @param {number} id Where a die of this round's roll came to rest. @returns {Pose} */
  inPool(id) {
    const { x, y, width, height } = this.pool.getBoundingClientRect();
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

  /** @param {number} seat */
  #toggle(seat) {
    this.lookAt(this.#seats[seat]?.card.ariaPressed === "true" ? YOU : seat);
  }

  #lay() {
    if (this.view) this.dice.show(this.view.pieces, (piece) => this.#pose(piece));
  }

  /** @param {PlayerBoard} board */
  #slotSize(board) {
    return board.rect({ kind: "slot", track: 0, stage: 0, slot: 0 }).width;
  }

  /** @param {Piece} piece @returns {Pose} */
  #pose({ id, at }) {
    if (at.kind === "pool") return this.inPool(id);
    if (at.kind === "hand") return { ...this.inPool(id), size: this.inPool(id).size * LIFTED, degrees: 0 };
    const board = this.#seats[at.seat]?.board ?? this.yours;
    const [slot, degrees] = [this.#slotSize(board), 4 * wobble(id)];
    if (at.kind === "slot")
      return { ...middle(board.rect({ kind: "slot", ...at.spot })), size: slot * ON_SLOT, degrees };
    const heap = (this.view?.pieces ?? []).filter(
      (other) => other.at.kind === "scrap" && other.at.seat === at.seat && other.at.track === at.track,
    );
    const index = heap.findIndex((other) => other.id === id);
    const spot = cell(board.rect({ kind: "scrapyard", track: at.track }), heap.length, slot, index);
    return { ...spot, size: spot.size * ON_SLOT, degrees: 2 * degrees };
  }
}
