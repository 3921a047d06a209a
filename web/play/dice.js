// Every die in sight, in one layer over the table. A die that is given a new pose glides to it.

import { h } from "../dom.js";
import { pips } from "../icons.js";
import { wobble } from "./geometry.js";

/** @import { Pose } from "./geometry.js" */
/** @import { DieLook, DieView, Piece } from "./types.js" */

/** The side of a die before it is scaled, as in pieces.css. */
const SIDE = 100;
const TUMBLE = 750;
const VANISH = 450;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {DieView} die @param {DieLook[]} looks */
const lookOf = (die, looks) => looks.find(({ color }) => color === die.color);

/** @param {DieView} die @param {DieLook[]} looks */
export const dieName = (die, looks) => lookOf(die, looks)?.faces[die.face - 1] ?? "";

/** @param {DieView} die @param {DieLook[]} looks */
export function dieFace(die, looks) {
  const look = lookOf(die, looks);
  return h(
    "span",
    { class: "play-face", style: { "--die": look?.paint, color: look?.pips } },
    h("img", { src: look?.symbol, alt: "", draggable: "false" }),
    pips(die.face),
  );
}

export class DiceLayer {
  element = h("div", { class: "play-layer play-dice" });
  /** @type {Map<number, {piece: Piece, button: HTMLButtonElement}>} */
  #dice = new Map();
  #looks;
  #fits;

  /** @param {DieLook[]} looks @param {string} fits What is said of a die that is lit. */
  constructor(looks, fits) {
    this.#fits = fits;
    this.#looks = looks;
  }

  /** @param {Piece[]} pieces @param {(piece: Piece) => Pose} poseOf */
  show(pieces, poseOf) {
    const kept = new Set(pieces.map(({ id }) => id));
    for (const id of this.#dice.keys()) if (!kept.has(id)) this.#remove(id);
    for (const piece of pieces) {
      const known = this.#dice.get(piece.id);
      const button = known?.button ?? h("button", { class: "play-die", type: "button", "data-piece": piece.id });
      if (known?.piece.die.face !== piece.die.face) {
        button.replaceChildren(dieFace(piece.die, this.#looks));
        button.ariaLabel = dieName(piece.die, this.#looks);
      }
      button.dataset.at = piece.at.kind;
      button.inert = piece.at.kind !== "pool";
      button.classList.toggle("misplaced", piece.misplaced);
      button.classList.remove("carried");
      setPose(button, poseOf(piece));
      this.#dice.set(piece.id, { piece, button });
      if (!known) this.#enter(button, piece);
    }
  }

  /** @param {number} id @param {Pose} pose The die follows the pointer, with no gliding. */
  carry(id, pose) {
    const button = this.#dice.get(id)?.button;
    if (!button) return;
    button.classList.add("carried");
    setPose(button, pose);
  }

  /** @param {number[] | undefined} fitting The dice to light up, if any are to be told apart. */
  light(fitting) {
    for (const [id, { piece, button }] of this.#dice) {
      const fits = piece.at.kind === "pool" ? fitting?.includes(id) : undefined;
      button.classList.toggle("lit", fits === true);
      button.classList.toggle("dull", fits === false);
      button.ariaLabel = dieName(piece.die, this.#looks) + (fits ? `, ${this.#fits}` : "");
    }
  }

  /** Ends all gliding and tumbling. */
  settle() {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
  }

  inPool() {
    return [...this.#dice.values()].filter(({ piece }) => piece.at.kind === "pool").map(({ button }) => button);
  }

  /** @param {HTMLElement} button @param {Piece} piece */
  #enter(button, piece) {
    this.element.append(button);
    if (prefersStillness()) return;
    if (piece.at.kind !== "pool") {
      button.animate({ opacity: [0, 1], transform: ["scale(2.5)", "none"] }, { duration: VANISH, easing: "ease-out" });
      return;
    }
    const thrown = (/** @type {number} */ far, /** @type {number} */ high) =>
      `translate(${far * (wobble(piece.id) * 260 - 60)}px, ${far * -240}px) rotate(${far * 900}deg) scale(${high})`;
    button.animate(
      {
        opacity: [0, 1, 1, 1, 1],
        transform: [thrown(1, 1.7), thrown(0.4, 1), thrown(0.18, 1.2), thrown(0.05, 1), thrown(0, 1)],
      },
      { duration: TUMBLE * (1 + 0.2 * wobble(-piece.id)), easing: "ease-out" },
    );
  }

  /** @param {number} id */
  #remove(id) {
    const button = this.#dice.get(id)?.button;
    this.#dice.delete(id);
    if (!button || prefersStillness()) return button?.remove();
    button.inert = true;
    button.dataset.at = "supply";
    const leaving = button.animate({ opacity: [1, 0], transform: ["none", "translateY(-70px) scale(1.3)"] }, VANISH);
    leaving.onfinish = () => button.remove();
  }
}

/** @param {HTMLElement} button @param {Pose} pose */
function setPose(button, { x, y, size, degrees }) {
  button.style.translate = `${x - SIDE / 2}px ${y - SIDE / 2}px`;
  button.style.scale = String(size / SIDE);
  button.style.rotate = `${degrees}deg`;
}
