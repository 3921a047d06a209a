// Turns clicks, drags, touches and keys into "take this die" and "choose this place".

import { h, patch } from "../dom.js";
import { partKey } from "../regions.js";
import { cheapest, distance, gap, middle } from "./geometry.js";

/** @import { BoardPart } from "../types.js" */
/** @import { Point } from "./geometry.js" */
/** @import { TableScene } from "./table.js" */
/** @typedef {{part: BoardPart, label: string, lit: boolean, choose(): void}} Place */

/** A pointer that moves further than this while it is down is dragging. */
const DRAG = 10;
/** How far a hurried hand may miss, in widths of what it aims at. */
const MISS = { die: 0.3, place: 0.8 };
/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Input {
  #table;
  #places = h("div", { class: "play-layer play-places" });
  /** @type {number | undefined} */
  #held;
  /** Where the pointer is, unless the keyboard or a finger that has lifted was last used. @type {Point | undefined} */
  #pointer;
  /** Where the press that took a die began. @type {Point | undefined} */
  #press;
  /** @type {Point | undefined} */
  #lastFocus;
  #usesKeys = false;

  /**
   * @param {TableScene} table
   * @param {(piece: number) => Promise<void>} take Resolves when the engine has answered.
   * @param {AbortSignal} signal
   */
  constructor(table, take, signal) {
    this.#table = table;
    table.yours.element.append(this.#places);
    let taking = Promise.resolve();
    /** @type {<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) => void} */
    const on = (name, listener) => addEventListener(name, listener, { signal });

    on("pointerdown", (event) => {
      if (event.button !== 0 || !(event.target instanceof Element)) return;
      this.#usesKeys = false;
      this.#pointer = pointOf(event);
      if (!event.target.closest(".play-pool, .play-die") || this.#held !== undefined) return;
      const die = nearest(table.dice.inPool(), this.#pointer, MISS.die);
      if (!die) return;
      this.#press = this.#pointer;
      taking = take(Number(die.dataset.piece));
    });
    on("pointermove", (event) => {
      this.#pointer = pointOf(event);
      this.#follow();
    });
    on("pointerup", async (event) => {
      const [point, press] = [pointOf(event), this.#press];
      this.#press = undefined;
      if (event.pointerType !== "mouse") this.#pointer = undefined;
      const onBoard = event.target instanceof Node && table.yours.element.contains(event.target);
      if (event.button !== 0 || !(press ? distance(press, point) > DRAG : onBoard)) return;
      await taking;
      this.#placeNear(point)?.click();
    });
    on("click", (event) => {
      // Keys and screen readers click with no pointer.
      const die = event.detail === 0 && event.target instanceof HTMLElement && event.target.dataset.piece;
      if (die) taking = take(Number(die));
    });
    on("keydown", (event) => this.#key(event));
    on("focusin", ({ target }) => {
      if (target instanceof Element) this.#lastFocus = middle(target.getBoundingClientRect());
    });
  }

  /** @param {Place[]} places What may be chosen now. @param {number} [held] The die in your hand. */
  offer(places, held) {
    this.#held = held;
    const button = (/** @type {Place} */ { part, label, lit, choose }) => {
      const props = { type: "button", class: lit ? "lit" : "", "aria-label": label, "data-kind": part.kind };
      // A pointer's own click is left to `pointerup`, which forgives a near miss.
      const onclick = (/** @type {MouseEvent} */ event) => event.detail === 0 && choose();
      return this.#table.yours.cover(part, h("button", { ...props, key: partKey(part), onclick }));
    };
    patch(this.#places, places.map(button));
    this.#follow();
  }

  /** Gives the keyboard something to act on, unless it has that already. */
  refocus() {
    this.#follow();
    const choices = this.#choices();
    const active = document.activeElement;
    if (choices.some((choice) => choice === active) || active?.closest("select, dialog, .play-tools, .play-rivals"))
      return;
    const lit = choices.filter((choice) => choice.matches(".lit:not([data-kind=scrapyard])"));
    const good = [lit, choices.filter((choice) => choice.matches(".lit, .primary")), choices].find(
      ({ length }) => length,
    );
    const from = this.#lastFocus ?? { x: 0, y: 0 };
    const next = cheapest(good ?? [], (choice) => distance(middle(choice.getBoundingClientRect()), from));
    next?.focus({ preventScroll: true, focusVisible: this.#usesKeys });
  }

  #choices() {
    const dice = this.#held === undefined ? this.#table.dice.inPool() : [];
    return [...dice, ...this.#places.querySelectorAll("button"), ...this.#table.pool.querySelectorAll("button")];
  }

  #follow() {
    if (this.#held !== undefined && this.#pointer) this.#table.carry(this.#held, this.#pointer);
  }

  /** @param {Point} point */
  #placeNear(point) {
    const all = [...this.#places.querySelectorAll("button")];
    const lit = all.filter((place) => place.matches(".lit"));
    return nearest(all, point, 0) ?? nearest(lit.length ? lit : all, point, MISS.place);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const active = document.activeElement;
    if (event.ctrlKey || event.metaKey || event.altKey || active?.closest("select, dialog")) return;
    this.#pointer = undefined;
    this.#usesKeys = true;
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key.toLowerCase() === "s") {
      [...this.#places.querySelectorAll("button")].find((place) => place.dataset.kind === "scrapyard")?.click();
    }
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const choices = this.#choices();
    const from = choices.find((choice) => choice === active);
    if (!from) return choices[0]?.focus({ focusVisible: true });
    const lit = choices.filter((choice) => !choice.matches(".play-places :not(.lit)"));
    const start = middle(from.getBoundingClientRect());
    const effort = (/** @type {Element} */ choice) => {
      const { x, y } = middle(choice.getBoundingClientRect());
      const along = (x - start.x) * way.x + (y - start.y) * way.y;
      const across = Math.abs((x - start.x) * way.y + (y - start.y) * way.x);
      return along > from.getBoundingClientRect().height / 3 ? along + 2 * across : Infinity;
    };
    cheapest(lit.length ? lit : choices, effort)?.focus({ focusVisible: true });
  }
}

/** @param {PointerEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @param {HTMLButtonElement[]} buttons @param {Point} point @param {number} miss */
function nearest(buttons, point, miss) {
  return cheapest(buttons, (button) => {
    const rect = button.getBoundingClientRect();
    return gap(rect, point) <= miss * Math.min(rect.width, rect.height) ? gap(rect, point) : Infinity;
  });
}
