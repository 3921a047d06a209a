// The Play view: the game that this project has under way, or else a table that is set and ready to roll.

import { noticeOf } from "../connection.js";
import { button, noticeBox } from "../controls.js";
import { h, patch } from "../dom.js";
import { exportFiles } from "../download.js";
import { bar } from "./bar.js";
import { Coach } from "./coach.js";
import { Curtain } from "./curtain.js";
import { Game, randomNumber } from "./game.js";
import { forget, keep, keptGame } from "./kept.js";
import { isLetter } from "./keys.js";
import { Match } from "./match.js";
import { prefer, preferences } from "./preferences.js";
import { ending, setupForm } from "./prompts.js";
import { showRules } from "./rules.js";
import { TableScene } from "./table.js";

/** @import { Shell, View } from "../app.js" */
/** @import { BarActions } from "./bar.js" */
/** @import { Stop } from "./curtain.js" */
/** @import { KeptGame } from "./kept.js" */
/** @import { Opening, Seating } from "./types.js" */

/**
 * @typedef {{kept: KeptGame, game: Game, opening: Opening}} Visit
 * @typedef {Visit & {table: TableScene, match: Match}} Sitting
 */

/** @param {HTMLElement} root @param {Shell} shell @returns {View} */
export function mountPlay(root, shell) {
  return new PlayView(root, shell);
}

class PlayView {
  #bar = h("header", { class: "play-bar" });
  #panel = h("div", { class: "play-panel" });
  #curtain = new Curtain((key) => this.#say(key), { goOn: () => this.#goOn(), end: () => this.#start() });
  #pool = h("section", { class: "play-pool", tabindex: -1 }, this.#panel, this.#curtain.element);
  #coach = new Coach((key) => this.#say(key));
  #element = h("div", { class: "play" }, this.#bar, this.#coach.element, this.#pool);
  #left = new AbortController();
  /** @type {Sitting | undefined} */
  #sitting;
  /** The game that the storage has, or would have. @type {KeptGame | undefined} */
  #kept;
  #isStored = true;
  /** Counts the tables that were asked for, since only the last is wanted. */
  #requests = 0;
  #side;
  #root;
  #shell;

  /** @param {HTMLElement} root @param {Shell} shell */
  constructor(root, shell) {
    this.#root = root;
    this.#shell = shell;
    this.#side = shell.side();
    const { signal } = this.#left;
    document.addEventListener("visibilitychange", () => document.hidden && this.#pause(), { signal });
    addEventListener("keydown", (event) => isLetter(event, "p") && this.#togglePause(), { signal });
    addEventListener("beforeunload", (event) => this.#isStored || event.preventDefault(), { signal });
    keptGame(shell.project()).then((kept) => {
      this.#kept = kept;
      if (kept) this.#resume(kept);
      else this.#start();
    });
  }

  leave() {
    this.#left.abort();
    this.#sitting?.match.close();
  }

  /** Only a table that has yet to be played follows the design. */
  changed() {
    if (this.#curtain.stop) this.#standStill(this.#curtain.stop);
    else if (this.#requests > 0 && !this.#kept && !this.#sitting?.match.hasBegun && !this.#isNewest()) this.#start();
  }

  #isNewest() {
    return this.#sitting?.kept.designKey === this.#shell.state().key;
  }

  /** @param {string} key */
  #say = (key) => this.#sitting?.opening.labels[key] ?? key;

  async #start() {
    const { bots, strategy, speed, head_start } = preferences;
    const wish = { side: this.#side, bots, strategy, speed, head_start, seed: randomNumber() };
    const [project, designKey] = [this.#shell.project(), this.#shell.state().key];
    const unplayed = this.#sitting?.match.hasBegun ? undefined : this.#sitting?.match;
    const isSet = await this.#open(async () => {
      const { game, opening } = await Game.start(this.#shell.connection, wish);
      return { game, opening, kept: { project, id: wish.seed, designKey, record: game.record } };
    });
    if (!isSet) return;
    if (this.#kept) forget(this.#kept);
    [this.#kept, this.#isStored] = [undefined, true];
    // Roll was pressed while this table was being set.
    if (unplayed?.hasBegun) this.#sitting?.match.roll();
    else this.changed();
  }

  /** Tells whether it is now on the screen, paused. @param {KeptGame} kept */
  async #resume(kept) {
    const game = new Game(this.#shell.connection, kept.record);
    const isShown = await this.#open(async () => ({ kept, game, opening: await game.resume() }));
    if (isShown) this.#pause();
    return isShown;
  }

  /** Tells whether it is now on the screen. @param {() => Promise<Visit>} arrive */
  async #open(arrive) {
    const request = ++this.#requests;
    const isWanted = () => request === this.#requests && !this.#left.signal.aborted;
    const visit = await arrive().catch((error) => void (isWanted() && this.#fail(error)));
    if (!visit || !isWanted()) return false;
    const { kept, game, opening } = visit;
    this.#sitting?.match.close();
    this.#side = kept.record.seating.side;
    if (!this.#element.isConnected) this.#root.replaceChildren(this.#element);
    this.#element.lang = opening.language;
    const table = new TableScene(opening, this.#element, this.#pool, () => this.#backToTheGame());
    const match = new Match(opening, table, {
      act: async (timed) => {
        const update = await game.act(timed);
        if (this.#sitting?.match === match && !this.#left.signal.aborted) this.#keep({ ...kept, record: game.record });
        return update;
      },
      say: this.#say,
      coach: this.#coach,
      panel: this.#panel,
      setup: () => this.#setup(visit),
      ending: (result) => ending(this.#say, result, opening.art, () => this.#start()),
      fail: (error) => this.#fail(error),
    });
    this.#sitting = { ...visit, table, match };
    this.#pool.ariaLabel = this.#say("pool");
    this.#curtain.failure = undefined;
    this.#standStill(undefined);
    return true;
  }

  /** @param {KeptGame} game */
  async #keep(game) {
    this.#kept = game;
    this.#isStored = await keep(game);
  }

  /** @param {Visit} visit */
  #setup({ opening, kept }) {
    const change = (/** @type {Partial<Seating>} */ { side = this.#side, ...liking }) => {
      this.#side = side;
      prefer(liking);
      this.#start();
    };
    const note = !this.#shell.state().is_sound && h("p", { class: "play-note" }, this.#say("unsound"));
    return [note, setupForm(this.#say, opening.choices, kept.record.seating, change)];
  }

  /** @param {unknown} error */
  #fail(error) {
    const notice = noticeOf(error);
    this.#curtain.failure = notice;
    if (this.#sitting) return this.#standStill("paused");
    const kept = this.#kept;
    const choices = kept && [
      button("Try again", () => this.#resume(kept), { class: "primary" }),
      button("End that game, and start another", () => this.#start()),
    ];
    this.#root.replaceChildren(h("div", { class: "play-trouble" }, noticeBox(notice, "error", choices)));
  }

  /** @param {Stop | undefined} stop Without one, the game runs. */
  #standStill(stop) {
    if (!this.#sitting) return;
    const { match, table, opening } = this.#sitting;
    if (stop) match.clock.pause();
    else match.clock.resume();
    table.cover(Boolean(stop));
    this.#panel.inert = Boolean(stop);
    this.#curtain.show(stop, [!this.#isNewest() && "older", !this.#isStored && "not_kept"]);
    patch(this.#bar, bar(this.#say, opening.title, this.#actions));
    match.prompt();
  }

  #pause() {
    if (this.#sitting?.match.isUnderWay) this.#standStill("paused");
  }

  /** After a failure the game is set up again from its record, as it is after a reload. */
  async #goOn() {
    if (!this.#sitting) return;
    const { kept, game } = this.#sitting;
    if (this.#curtain.failure && !(await this.#resume({ ...kept, record: game.record }))) return;
    this.#pool.focus();
    this.#standStill(undefined);
    this.changed();
  }

  #togglePause() {
    if (this.#curtain.stop) this.#goOn();
    else this.#standStill("paused");
  }

  /** The focus leaves a control that has been used, so that the next Enter plays. */
  #backToTheGame() {
    this.#pool.focus();
    this.#standStill(this.#curtain.stop);
  }

  /** @type {BarActions} */
  #actions = {
    flip: (name) => prefer({ [name]: !preferences[name] }),
    togglePause: () => this.#togglePause(),
    pause: () => this.#pause(),
    newGame: () => (this.#sitting?.match.isUnderWay ? this.#standStill("end_game") : this.#start()),
    readRules: async () => {
      this.#pause();
      if (!this.#sitting) return;
      const fail = (/** @type {unknown} */ error) => this.#fail(error);
      const print = this.#isNewest()
        ? () => exportFiles(this.#shell.connection, { kind: "pdf" }).catch(fail)
        : undefined;
      await showRules(this.#say, this.#element, this.#sitting.game.rules(), print).catch(fail);
    },
    done: () => this.#backToTheGame(),
  };
}
