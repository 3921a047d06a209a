// Turns clicks, drags and touches into "take this die" and "choose this place". A player has one hand, so a second
// finger does nothing.

import { aimedDie, aimedPlace } from "./aim.js";
import { distance } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { TableScene } from "./table.js" */

/** A press in the pool that ends nearer than this has slipped, and is no drag. */
const SHORTEST_DRAG = 40;

export class Pointer {
  /** Where it is, unless the keyboard or a finger that has lifted was last used. @type {Point | undefined} */
  #at;
  /** @type {{id: number, from: Point, isInPool: boolean} | undefined} */
  #press;
  #taking = Promise.resolve();
  #table;
  #take;

  /**
   * @param {TableScene} table
   * @param {(piece: number) => Promise<void> | undefined} take Resolves when the engine has answered.
   * @param {AbortSignal} signal
   */
  constructor(table, take, signal) {
    this.#table = table;
    this.#take = take;
    addEventListener("pointerdown", (event) => event.isPrimary && this.#down(event), { signal });
    addEventListener("pointermove", (event) => event.isPrimary && this.#move(pointOf(event)), { signal });
    addEventListener("pointerup", (event) => this.#up(event), { signal });
    addEventListener("pointercancel", (event) => this.#release(event), { signal });
    addEventListener("keydown", () => this.#move(undefined), { signal });
  }

  /** The die in your hand goes where the pointer is. */
  follow() {
    this.#table.carry(this.#at);
  }

  /** @param {Point | undefined} point */
  #move(point) {
    this.#at = point;
    this.follow();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { target } = event;
    const table = this.#table;
    this.#press = undefined;
    this.#at = pointOf(event);
    if (event.button !== 0 || !(target instanceof Element) || target.closest(".play-panel")) return;
    const isInPool = Boolean(target.closest(".play-pool, .play-die"));
    if (!isInPool && !(table.isYoursInFront && table.yours.element.contains(target))) return;
    this.#press = { id: event.pointerId, from: this.#at, isInPool };
    if (!isInPool || table.held !== undefined) return;
    const dice = table.dice.inPool().map((button) => ({ button, rect: button.getBoundingClientRect() }));
    const die = aimedDie(dice, this.#at);
    if (die) this.#taking = this.#take(Number(die.button.dataset.piece)) ?? this.#taking;
  }

  /** @param {PointerEvent} event Returns the press that it ends. */
  #release(event) {
    const press = this.#press?.id === event.pointerId ? this.#press : undefined;
    if (press) this.#press = undefined;
    if (event.isPrimary && event.pointerType !== "mouse") this.#move(undefined);
    return press;
  }

  /** @param {PointerEvent} event */
  async #up(event) {
    const [press, point] = [this.#release(event), pointOf(event)];
    if (!press) return;
    await this.#taking;
    const targets = this.#table.isYoursInFront ? this.#table.yours.targets() : [];
    const target = aimedPlace(targets, point);
    const isMeant = press.isInPool
      ? this.#table.held !== undefined && distance(press.from, point) >= SHORTEST_DRAG
      : aimedPlace(targets, press.from) === target;
    if (isMeant) target?.choose();
  }
}

/** @param {PointerEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
