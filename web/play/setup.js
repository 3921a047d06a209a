// Who sits at the table, and on which side.

import { capitalized, count } from "../controls.js";
import { h } from "../dom.js";
import { cheapest } from "./geometry.js";
import { prefer, preferences } from "./preferences.js";

/** @import { Seating, TableChoices } from "./types.js" */

/**
 * The table nearest to the person's liking that the design allows.
 * @param {TableChoices} choices
 * @param {number} side
 * @returns {Seating}
 */
export function seating(choices, side) {
  const { bots, strategy, speed } = preferences;
  return {
    side,
    bots: cheapest(choices.sides[side]?.bots ?? [], (offered) => Math.abs(offered - bots)) ?? 0,
    strategy: choices.strategies.includes(strategy) ? strategy : null,
    speed: (choices.speeds.find(({ name }) => name === speed) ?? choices.speeds[0])?.name ?? "",
    seed: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  };
}

/** @param {TableChoices} choices @param {Seating} chosen @param {(side: number) => void} reseat */
export function setupForm(choices, chosen, reseat) {
  /** @type {(label: string, value: unknown, options: [unknown, string][], choose: (value: string) => void) => Node} */
  const field = (label, value, options, choose) => {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.value);
    const list = options.map(([option, text]) => h("option", { key: option, value: option }, text));
    return h("label", { key: label }, label, h("select", { name: label.toLowerCase(), value, onchange }, list));
  };
  const change = (/** @type {Partial<typeof preferences>} */ changes) => {
    prefer(changes);
    reseat(chosen.side);
  };
  /** @type {Record<string, [unknown, string][]>} */
  const {
    sides = [],
    bots = [],
    strategies = [],
    speeds = [],
  } = {
    sides: choices.sides.map(({ name }, index) => [index, name]),
    bots: (choices.sides[chosen.side]?.bots ?? []).map((bots) => [bots, bots ? count(bots, "bot") : "Nobody: solo"]),
    strategies: ["", ...choices.strategies].map((name) => [name, capitalized(name || "mixed")]),
    speeds: choices.speeds.map(({ name, seconds }) => [name, `${capitalized(name)}: ${seconds} s a die`]),
  };
  return h(
    "div",
    { class: "play-setup" },
    field("Side", chosen.side, sides, (side) => reseat(Number(side))),
    field("Against", chosen.bots, bots, (bots) => change({ bots: Number(bots) })),
    chosen.bots > 0 && [
      field("Strategy", chosen.strategy ?? "", strategies, (strategy) => change({ strategy })),
      field("Speed", chosen.speed, speeds, (speed) => change({ speed })),
    ],
  );
}
