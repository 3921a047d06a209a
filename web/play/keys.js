// Plays by keys: keeps the focus on something that can be chosen, and moves it with the arrows.

import { ARROWS, nearest } from "../arrows.js";
import { cheapest, distance, middle } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { TableScene } from "./table.js" */

/** Whether it is this letter, or the key in its place on a keyboard with another alphabet. @param {KeyboardEvent} event @param {string} letter */
export function isLetter(event, letter) {
  const typed = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
  return isForTheGame(event) && !event.repeat && typed.toLowerCase() === letter;
}

/** @param {KeyboardEvent} event */
const isForTheGame = ({ ctrlKey, metaKey, altKey }) =>
  !(ctrlKey || metaKey || altKey || document.activeElement?.closest("select, dialog"));

export class Keys {
  /** @type {Point} */
  #lastFocus = { x: 0, y: 0 };
  #isUsed = false;
  #table;

  /** @param {TableScene} table @param {(piece: number) => void} take @param {AbortSignal} signal */
  constructor(table, take, signal) {
    this.#table = table;
    /** @type {<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) => void} */
    const on = (name, listener) => addEventListener(name, listener, { signal });
    on("keydown", (event) => this.#key(event));
    on("pointerdown", () => {
      this.#isUsed = false;
    });
    on("focusin", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#lastFocus = middle(target.getBoundingClientRect());
    });
    // Keys and screen readers click with no pointer.
    on("click", ({ detail, target }) => {
      if (detail === 0 && target instanceof HTMLElement && target.dataset.piece) take(Number(target.dataset.piece));
    });
  }

  /**
   * Gives the keyboard something to act on, unless it has that already.
   * @param {boolean} [waits] Whether a stray Enter would do harm, so that an arrow or Tab must come first.
   */
  refocus(waits = false) {
    const active = document.activeElement;
    if (active?.closest("select, dialog, .play-bar, .play-rivals")) return;
    if (this.#choices().some((choice) => choice === active)) return;
    (waits ? this.#table.pool : this.#likeliest())?.focus({ preventScroll: true, focusVisible: this.#isUsed });
  }

  #choices() {
    const { held, dice, yours, pool } = this.#table;
    const all = [...(held === undefined ? dice.inPool() : []), ...yours.buttons(), ...pool.querySelectorAll("button")];
    return all.filter((choice) => !choice.closest("[inert]"));
  }

  #likeliest() {
    const choices = this.#choices();
    const kinds = [".lit:not([data-kind=scrapyard])", ".lit, .primary", "*"];
    const good = kinds.map((kind) => choices.filter((choice) => choice.matches(kind))).find(({ length }) => length);
    return cheapest(good ?? [], (choice) => distance(middle(choice.getBoundingClientRect()), this.#lastFocus));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!isForTheGame(event)) return;
    this.#isUsed = true;
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const choices = this.#choices();
    if (isLetter(event, "s")) choices.find((choice) => choice.dataset.kind === "scrapyard")?.click();
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const from = choices.find((choice) => choice === document.activeElement);
    const lit = choices.filter((choice) => !choice.matches(".play-places :not(.lit)"));
    const next = from ? nearest(from, lit.length ? lit : choices, event.key) : this.#likeliest();
    next?.focus({ focusVisible: true });
  }
}
