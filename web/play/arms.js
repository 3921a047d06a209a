// The bots' hands: an arm from each bot's board to the die that it is going for.

import { svg } from "../dom.js";
import { prefersStillness } from "./dice.js";
import { between, distance } from "./geometry.js";

/** @import { Point, Pose } from "./geometry.js" */
/** @import { Reach } from "./types.js" */

const JAW = "M-34-7Q-30-42 8-46L22-36Q-14-36-20-4Z";
/** The jaws are drawn around a die of this size. */
const DIE = 58;
/** The share of a reach that an arm spends in bringing its last die home, and the most milliseconds. */
const RETURN = { share: 0.4, longest: 380 };

export class Arm {
  #rod = svg("line", { class: "rod" });
  #sleeve = svg("line", { class: "sleeve" });
  #claw;
  /** @type {Point | undefined} */
  #at;
  /** @type {{since: number, from: Point | undefined, grabbed: boolean} | undefined} */
  #trip;
  #grabbed = false;

  /** @param {boolean} isMechanical Otherwise it ends in a plain ring, which suits any theme. */
  constructor(isMechanical) {
    const jaws = [
      svg("path", { d: JAW }),
      svg("path", { d: JAW, transform: "scale(1 -1)" }),
      svg("circle", { cx: -36, r: 13 }),
      svg("circle", { cx: -36, r: 4, class: "rivet" }),
    ];
    this.#claw = svg("g", {}, isMechanical ? jaws : svg("circle", { r: 40, class: "ring" }));
    this.element = svg("g", { class: "play-arm" }, this.#rod, isMechanical && this.#sleeve, this.#claw);
  }

  /** It has its die, and will take that home before it reaches again. */
  grab() {
    this.#grabbed = true;
  }

  rest() {
    this.element.classList.remove("out");
    [this.#at, this.#trip, this.#grabbed] = [undefined, undefined, false];
  }

  /** @param {Reach} reach @param {number} now @param {Point} home @param {Pose} die */
  draw(reach, now, home, die) {
    if (this.#trip?.since !== reach.since) {
      this.#trip = { since: reach.since, from: this.#at, grabbed: this.#grabbed };
      this.#grabbed = false;
    }
    const [whole, passed] = [reach.arrival - reach.since, now - reach.since];
    const returning = this.#trip.grabbed ? Math.min(RETURN.share * whole, RETURN.longest) : 0;
    const parked = between(home, die, Math.min(0.5, (0.7 * die.size) / distance(die, home)));
    const from = this.#trip.from ?? parked;
    if (prefersStillness()) this.#at = between(die, home, die.size / 2 / distance(die, home));
    else if (passed < returning) this.#at = between(from, parked, passed / returning);
    else this.#at = between(returning ? parked : from, die, Math.min(1, (passed - returning) / (whole - returning)));

    const { x, y } = this.#at;
    const [angle, scale] = [Math.atan2(die.y - home.y, die.x - home.x), die.size / DIE];
    const wrist = { x: x - 36 * scale * Math.cos(angle), y: y - 36 * scale * Math.sin(angle) };
    stretch(this.#rod, home, wrist);
    stretch(this.#sleeve, home, between(home, wrist, 0.45));
    this.#claw.setAttribute("transform", `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI}) scale(${scale})`);
    this.element.classList.add("out");
  }
}

/** @param {SVGElement} line @param {Point} from @param {Point} to */
function stretch(line, from, to) {
  for (const [name, value] of Object.entries({ x1: from.x, y1: from.y, x2: to.x, y2: to.y })) {
    line.setAttribute(name, String(value));
  }
}
