// One game: sends the engine what the person does and what time it is, and shows what comes back.

import { button } from "../controls.js";
import { h, patch } from "../dom.js";
import { Clock } from "./clock.js";
import { dieFace, dieName } from "./dice.js";
import { askEngine } from "./engine.js";
import { Input } from "./input.js";
import { prefer, preferences } from "./preferences.js";
import { sound } from "./sound.js";
import { YOU } from "./table.js";

/** @import { Connection } from "../connection.js" */
/** @import { Child } from "../dom.js" */
/** @import { Coach, RoundStep } from "./coach.js" */
/** @import { Place } from "./input.js" */
/** @import { TableScene } from "./table.js" */
/** @import { Cue, GameResult, Offer, PlayAction, PlayStep, Prompt, Started, Update, Words } from "./types.js" */

/**
 * @typedef {object} Room What is around the table.
 * @property {Connection} connection
 * @property {Coach} coach
 * @property {HTMLElement} panel For buttons, in the middle of the pool.
 * @property {() => Child} setup The choices that are open until the first roll.
 * @property {(result: GameResult) => Child} ending
 * @property {(error: unknown) => void} fail
 */

/** The step of the round that each cue belongs to, and the milliseconds for which it is shown. */
const CUES = /** @satisfies {Record<Cue, [RoundStep, number]>} */ ({
  roll: ["Roll", 1100],
  take: ["Draft", 0],
  snatch: ["Draft", 0],
  refuse: ["Draft", 0],
  place: ["Draft", 0],
  check: ["Check", 650],
  mistake: ["Check", 1800],
  climb: ["Climb", 850],
  convert: ["Convert", 950],
  tidy: ["Convert", 1300],
});

export class Match {
  clock = new Clock(() => this.#tick());
  /** Whether any die has been rolled. */
  hasBegun = false;
  /** The last word from the engine, once its steps have been shown. @type {Update | undefined} */
  #update;
  #queue = Promise.resolve();
  #unanswered = 0;
  #ended = new AbortController();
  #input;
  #room;
  #started;
  #table;

  /** @param {Started} started @param {TableScene} table @param {Room} room */
  constructor(started, table, room) {
    this.#started = started;
    this.#table = table;
    this.#room = room;
    this.#input = new Input(table, (piece) => this.#take(piece), this.#ended.signal);
    table.show(started.view);
    this.#update = started.update;
  }

  close() {
    this.#ended.abort();
    this.clock.stop();
    this.#table.close();
  }

  /** Shows what the person can do now. */
  prompt() {
    this.clock.unhurried = preferences.unhurried || this.#isTeaching();
    const prompt = this.#update?.prompt;
    if (!this.#update || !prompt) return;
    this.#table.pool.dataset.prompt = prompt.kind;
    if (prompt.kind === "take") this.#table.dice.light(preferences.lights ? prompt.fitting : undefined);
    else this.#table.dice.light([]);
    this.#input.offer(this.#places(prompt), prompt.kind === "place" ? prompt.piece : undefined);
    patch(this.#room.panel, this.#buttons(prompt));
    /** @type {Record<Prompt["kind"], RoundStep | undefined>} */
    const steps = { roll: "Roll", take: "Draft", place: "Draft", convert: "Convert", over: undefined };
    this.#room.coach.mark(this.#update.heading, steps[prompt.kind]);
    const refusal = this.clock.drafting && this.#update.steps.find(({ cue }) => cue === "refuse")?.words;
    if (refusal) this.#room.coach.say(refusal.caption, "error");
    else this.#say(this.#update.words);
    this.#table.spotlight(this.#isTeaching() ? prompt.kind : undefined);
    this.#input.refocus();
  }

  #isTeaching() {
    return !preferences.taught;
  }

  /** @param {Words} words Tells whether they were a lesson. */
  #say({ caption, lesson }) {
    const taught = this.#isTeaching() && lesson;
    this.#room.coach.say(taught || caption, taught ? "lesson" : "plain");
    return Boolean(taught);
  }

  #tick() {
    const reaches = this.#update?.reaches ?? [];
    this.#table.reach(reaches, this.clock.now);
    if (this.#unanswered === 0 && reaches.some(({ arrival }) => arrival <= this.clock.now)) this.#act({ kind: "wait" });
  }

  /** @param {number} piece */
  async #take(piece) {
    if (!this.clock.drafting) return;
    this.#table.lookAt(YOU);
    await this.#act({ kind: "take", piece });
  }

  /** @param {PlayAction} action Resolves when the answer has been shown. */
  #act(action) {
    if (this.clock.paused) return this.#queue;
    const request = { game: this.#started.game, millisecond: Math.floor(this.clock.now), action };
    this.#unanswered += 1;
    this.#queue = this.#queue.then(async () => {
      if (this.#ended.signal.aborted) return;
      await this.#play(await askEngine(this.#room.connection, "act", request));
      this.#unanswered -= 1;
    });
    this.#queue = this.#queue.catch((error) => {
      if (!this.#ended.signal.aborted) this.#room.fail(error);
    });
    return this.#queue;
  }

  /** @param {PlayAction} action One that ends the prompt, so that a second click finds nothing to click. */
  #commit(action) {
    if (this.clock.paused) return;
    this.#withdraw();
    this.#act(action);
  }

  #withdraw() {
    this.#update = undefined;
    this.#table.pool.dataset.prompt = "";
    this.clock.drafting = false;
    this.#input.offer([]);
    this.#table.reach([], 0);
    this.#table.spotlight(undefined);
    patch(this.#room.panel);
  }

  /** @param {Update} update */
  async #play(update) {
    for (const step of update.steps) {
      if (this.#ended.signal.aborted) return;
      await this.#show(step);
    }
    if (this.#ended.signal.aborted) return;
    const { prompt } = update;
    if (prompt.kind !== "take" && prompt.kind !== "place") this.#withdraw();
    if (prompt.kind === "convert") this.#table.lookAt(YOU);
    if (prompt.kind === "over") sound(prompt.result.you_won ? "win" : "end");
    this.#update = update;
    this.prompt();
  }

  /** @param {PlayStep} step */
  async #show({ cue, seat, words, view }) {
    const [name, milliseconds] = CUES[cue];
    this.#table.show(view);
    if (seat === null || seat === YOU) sound(cue === "refuse" ? "mistake" : cue);
    if (cue === "snatch" && words) this.#table.cheer(words.caption);
    if (cue === "place" && seat === YOU) this.clock.allow(this.#started.turn);
    else if (cue === "place" && seat !== null) this.#table.grab(seat);
    if (milliseconds === 0 || !words) return;

    this.#withdraw();
    this.#room.coach.mark(view.heading, name);
    const waits = this.#say(words);
    if (waits)
      patch(
        this.#room.panel,
        button("Next", () => this.clock.wake(), { class: "primary large", id: "next" }),
      );
    this.#input.refocus();
    await this.clock.sleep(waits ? Infinity : milliseconds);
    patch(this.#room.panel);
    if (cue !== "roll") return;
    this.clock.startDraft();
    this.#table.cheer("Go!");
    sound("go");
  }

  /** @param {Prompt} prompt @returns {Place[]} */
  #places(prompt) {
    const { lights } = preferences;
    if (prompt.kind === "convert") {
      return prompt.offers.map((offer) => ({
        part: { kind: "slot", ...offer.spot },
        label: offer.label,
        lit: true,
        choose: () => this.#buy(offer),
      }));
    }
    if (prompt.kind !== "place") return [];
    return prompt.places.map(({ spot, track, label, is_legal }) => ({
      part: spot ? { kind: "slot", ...spot } : { kind: "scrapyard", track },
      label,
      lit: lights && is_legal,
      choose: () => {
        this.clock.catchUp();
        this.#act({ kind: "place", spot, careful: lights });
      },
    }));
  }

  /** @param {Offer} offer */
  #buy({ spot, dice }) {
    const convert = (/** @type {number} */ choice) => this.#commit({ kind: "convert", spot, choice });
    if (dice.length === 1) return convert(0);
    const choices = dice.map((die, choice) => {
      const props = { type: "button", key: dieName(die), "aria-label": dieName(die), onclick: () => convert(choice) };
      return h("button", props, dieFace(die, this.#table.looks));
    });
    const back = button("Back", () => this.prompt());
    patch(this.#room.panel, h("h2", null, "Which die?"), h("div", { class: "play-choices" }, choices), back);
    this.#room.panel.querySelector("button")?.focus();
  }

  /** @param {Prompt} prompt @returns {Child} */
  #buttons(prompt) {
    if (prompt.kind === "over") return this.#room.ending(prompt.result);
    if (prompt.kind === "convert") {
      const pass = button("Keep my scrap", () => this.#commit({ kind: "pass" }), { id: "pass" });
      return [h("h2", null, "Convert? Pick a lit slot"), pass];
    }
    if (prompt.kind !== "roll") return null;
    const roll = () => {
      if (this.hasBegun) prefer({ taught: true });
      this.hasBegun = true;
      this.#commit({ kind: "roll" });
    };
    return [
      !this.hasBegun && this.#room.setup(),
      button("Roll the dice", roll, { class: "primary large", id: "roll" }),
    ];
  }
}
