// One game at its table: sends the engine what the person does and what time it is, and shows what comes back.

import { button } from "../controls.js";
import { patch } from "../dom.js";
import { Clock, eachFrame } from "./clock.js";
import { Keys } from "./keys.js";
import { Pointer } from "./pointer.js";
import { prefer, preferences } from "./preferences.js";
import { conversionPanel, diePanel } from "./prompts.js";
import { sound } from "./sound.js";
import { YOU } from "./table.js";

/** @import { Child } from "../dom.js" */
/** @import { Place } from "./board.js" */
/** @import { Coach, RoundStep } from "./coach.js" */
/** @import { TableScene } from "./table.js" */
/** @import { Cue, GameResult, Offer, Opening, PlayAction, PlayStep, Prompt, TimedAction, Update, Words } from "./types.js" */

/**
 * @typedef {object} Surroundings
 * @property {(timed: TimedAction) => Promise<Update>} act
 * @property {(key: string) => string} say
 * @property {Coach} coach
 * @property {HTMLElement} panel For buttons, in the middle of the pool.
 * @property {() => Child} setup The choices that are open until the first roll.
 * @property {(result: GameResult) => Child} ending
 * @property {(error: unknown) => void} fail
 */

/** The step of the round that each cue belongs to, and the milliseconds for which it is shown. */
const CUES = /** @satisfies {Record<Cue, [RoundStep, number]>} */ ({
  roll: ["roll", 1100],
  take: ["draft", 0],
  snatch: ["draft", 0],
  refuse: ["draft", 0],
  place: ["draft", 0],
  check: ["check", 650],
  mistake: ["check", 1800],
  climb: ["climb", 850],
  convert: ["convert", 950],
  tidy: ["convert", 1300],
});
/** @type {Record<Prompt["kind"], RoundStep | undefined>} */
const PROMPTS = { roll: "roll", take: "draft", place: "draft", convert: "convert", over: undefined };
/** Milliseconds, in which a last hurried click lands on nothing. */
const BEFORE_THE_RESULT = 600;

export class Match {
  clock = new Clock();
  /** The last word from the engine, once its steps have been shown. @type {Update | undefined} */
  #update;
  /** Why the person's last move was refused. It is shown until their next. @type {string | undefined} */
  #refusal;
  #queue = Promise.resolve();
  #unanswered = 0;
  /** Counts the prompts that have been taken away. */
  #withdrawals = 0;
  #ended = new AbortController();
  #pointer;
  #keys;
  #around;
  #turn;
  #table;

  /** @param {Opening} opening @param {TableScene} table @param {Surroundings} around */
  constructor({ view, update, turn, millisecond }, table, around) {
    const { signal } = this.#ended;
    this.#turn = turn;
    this.#table = table;
    this.#around = around;
    this.#update = update;
    this.#pointer = new Pointer(table, (piece) => this.#take(piece), signal);
    this.#keys = new Keys(table, (piece) => this.#take(piece), signal);
    this.hasBegun = view.round > 0;
    table.show(view);
    if (PROMPTS[update.prompt.kind] === "draft") this.clock.startDraft(millisecond);
    eachFrame((passed) => this.#frame(passed), signal);
  }

  get isUnderWay() {
    return this.hasBegun && this.#update?.prompt.kind !== "over";
  }

  close() {
    this.#ended.abort();
    this.#table.close();
  }

  roll() {
    if (this.hasBegun) prefer({ taught: true });
    this.hasBegun = true;
    this.#commit({ kind: "roll" });
  }

  /** Shows what the person can do now. */
  prompt() {
    this.clock.unhurried = preferences.unhurried || !preferences.taught;
    if (!this.#update) return this.#keys.refocus();
    const { prompt, round, heading, words } = this.#update;
    const [table, { coach, panel }] = [this.#table, this.#around];
    table.pool.dataset.prompt = prompt.kind;
    table.dice.light(prompt.kind !== "take" ? [] : preferences.lights ? prompt.fitting : undefined);
    table.yours.offer(this.#places(prompt));
    table.ringRound(round);
    table.ringContributions(!preferences.taught && prompt.kind === "roll");
    patch(panel, this.#buttons(prompt));
    coach.mark(heading, PROMPTS[prompt.kind]);
    if (this.#refusal) coach.say(this.#refusal, "error");
    else this.#say(words);
    this.#pointer.follow();
    this.#keys.refocus(["convert", "over"].includes(prompt.kind) || (prompt.kind === "place" && !preferences.lights));
  }

  /** @param {Words} words Tells whether they were a lesson. */
  #say({ caption, lesson }) {
    const taught = !preferences.taught && lesson?.[preferences.lights ? "lit" : "unlit"];
    this.#around.coach.say(taught || caption, taught ? "lesson" : "plain");
    return Boolean(taught);
  }

  /** @param {number} passed */
  #frame(passed) {
    const { clock } = this;
    clock.advance(passed);
    if (!clock.drafting) return;
    const reaches = this.#update?.reaches ?? [];
    this.#table.reach(reaches, clock.now);
    if (this.#unanswered === 0 && reaches.some(({ arrival }) => arrival <= clock.now)) this.#act({ kind: "wait" });
  }

  /** @param {number} piece */
  #take(piece) {
    if (!this.clock.drafting) return;
    this.#table.lookAt(YOU);
    return this.#act({ kind: "take", piece });
  }

  /** @param {PlayAction} action Resolves when the answer has been shown. */
  #act(action) {
    if (!this.clock.isRunning) return this.#queue;
    const timed = { millisecond: Math.floor(this.clock.now), action };
    const { signal } = this.#ended;
    const withdrawals = this.#withdrawals;
    this.#unanswered += 1;
    this.#queue = this.#queue.then(async () => {
      if (signal.aborted) return;
      // A move that has waited behind the last of its draft is too late, and its answer would hide what came after.
      if (withdrawals === this.#withdrawals) await this.#play(await this.#around.act(timed));
      this.#unanswered -= 1;
    });
    this.#queue = this.#queue.catch((error) => {
      if (signal.aborted) return;
      // Whatever was meant to follow a move that failed is dropped with it.
      this.#ended.abort();
      this.#around.fail(error);
    });
    return this.#queue;
  }

  /** @param {PlayAction} action One that ends the prompt, so that a second click finds nothing to click. */
  #commit(action) {
    if (!this.clock.isRunning) return;
    this.#withdraw();
    this.#act(action);
  }

  #withdraw() {
    this.#withdrawals += 1;
    this.#update = undefined;
    this.#refusal = undefined;
    this.#table.pool.dataset.prompt = "";
    this.clock.drafting = false;
    this.#table.yours.offer([]);
    this.#table.reach([], 0);
    this.#table.ringContributions(false);
    patch(this.#around.panel);
  }

  /** @param {Update} update */
  async #play(update) {
    const { prompt } = update;
    for (const step of update.steps) if (!this.#ended.signal.aborted) await this.#show(step);
    if (this.#ended.signal.aborted) return;
    if (PROMPTS[prompt.kind] !== "draft") this.#withdraw();
    if (prompt.kind === "convert") this.#table.lookAt(YOU);
    if (prompt.kind === "over") {
      await this.clock.sleep(BEFORE_THE_RESULT);
      sound(prompt.result.you_won ? "win" : "end");
    }
    this.#update = update;
    this.prompt();
  }

  /** @param {PlayStep} step */
  async #show({ cue, seat, heading, words, view }) {
    const [name, milliseconds] = CUES[cue];
    const { coach, panel, say } = this.#around;
    this.#table.show(view);
    if (seat === null || seat === YOU) sound(cue === "refuse" ? "mistake" : cue);
    if (seat === YOU) this.#refusal = cue === "refuse" ? words?.caption : undefined;
    if (cue === "snatch" && words) this.#table.cheer(words.caption);
    if (cue === "place" && seat === YOU) this.clock.allow(this.#turn);
    else if (cue === "place" && seat !== null) this.#table.grab(seat);
    if (milliseconds === 0 || !words) return;

    this.#withdraw();
    coach.mark(heading, name);
    const waits = this.#say(words);
    patch(panel, waits && button(say("next"), () => this.clock.wake(), { class: "primary large", id: "next" }));
    this.#keys.refocus();
    await this.clock.sleep(waits ? Infinity : milliseconds);
    patch(panel);
    if (cue !== "roll") return;
    this.clock.startDraft();
    this.#table.cheer(say("go"));
    sound("go");
  }

  /** @param {Prompt} prompt @returns {Place[]} */
  #places(prompt) {
    const { lights } = preferences;
    if (prompt.kind === "convert") {
      return prompt.offers.map((offer) => {
        return { part: { kind: "slot", ...offer.spot }, label: offer.label, lit: true, choose: () => this.#buy(offer) };
      });
    }
    if (prompt.kind !== "place") return [];
    return prompt.places.map(({ spot, track, label, is_legal }) => ({
      part: spot ? { kind: "slot", ...spot } : { kind: "scrapyard", track },
      label,
      lit: lights && is_legal,
      choose: () => {
        if (this.clock.isRunning) this.clock.catchUp();
        this.#act({ kind: "place", spot, careful: lights });
      },
    }));
  }

  /** @param {Offer} offer */
  #buy({ spot, dice }) {
    const { panel, say } = this.#around;
    const convert = (/** @type {number} */ choice) => this.#commit({ kind: "convert", spot, choice });
    if (dice.length === 1) return convert(0);
    const back = () => this.prompt();
    patch(panel, diePanel(say, dice, this.#table.looks, convert, back));
    panel.querySelector("button")?.focus();
  }

  /** @param {Prompt} prompt @returns {Child} */
  #buttons(prompt) {
    const { ending, setup, say } = this.#around;
    if (prompt.kind === "over") return ending(prompt.result);
    if (prompt.kind === "convert") return conversionPanel(say, () => this.#commit({ kind: "pass" }));
    const roll = button(say("roll"), () => this.roll(), { class: "primary large", id: "roll" });
    return prompt.kind === "roll" && [!this.hasBegun && setup(), roll];
  }
}
