// A game's own bar, in the design's language. On a small screen most of it folds into a menu.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { preferences } from "./preferences.js";

/** @import { ButtonOptions } from "../controls.js" */
/** @import { Say } from "./prompts.js" */

const SWITCHES = /** @type {const} */ (["lights", "unhurried", "sound"]);

/**
 * @typedef {object} BarActions
 * @property {(name: (typeof SWITCHES)[number]) => void} flip
 * @property {() => void} togglePause
 * @property {() => void} pause
 * @property {() => Promise<void>} readRules
 * @property {() => unknown} newGame
 * @property {() => void} done Follows each of the others, but for the menu's pause.
 */

/** @param {Say} say @param {string} title @param {BarActions} actions */
export function bar(say, title, { flip, togglePause, pause, readRules, newGame, done }) {
  /** @type {(key: string, act: () => unknown, options?: ButtonOptions) => Node} */
  const tool = (key, act, options) =>
    button(say(key), () => Promise.resolve(act()).then(done), { id: key.replace("_", "-"), ...options });
  const switches = SWITCHES.map((name) =>
    tool(name, () => flip(name), { title: say(`${name}_hint`), pressed: preferences[name] }),
  );
  const routes = h(
    "nav",
    { class: "routes" },
    h("a", { href: "#edit" }, say("edit")),
    h("a", { href: "#play", "aria-current": "page" }, say("play")),
  );
  const restart = tool("new_game", () => {
    document.getElementById("play-menu")?.togglePopover(false);
    return newGame();
  });
  const opener = { type: "button", id: "menu", class: "button", popovertarget: "play-menu", onclick: pause };
  return [
    h("h1", null, title),
    h("div", { id: "play-menu", popover: "auto" }, routes, h("div", { class: "play-tools" }, switches, restart)),
    h(
      "div",
      { class: "play-tools" },
      tool("rules", readRules),
      tool("pause", togglePause, { title: `${say("pause")} (P)` }),
      h("button", opener, say("menu"), icon("more")),
    ),
  ];
}
