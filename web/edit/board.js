// The printed board, with a button over each thing that can be changed.

import { ARROWS, nearest } from "../arrows.js";
import { button } from "../controls.js";
import { cached, classes, h } from "../dom.js";
import { heatMap } from "../figures/heat.js";
import { icon } from "../icons.js";
import { partKey, place, regionOf } from "../regions.js";
import { lockPath, moodOf, partAt, pathOf, sideAt, valueAt } from "./paths.js";
import { textSpots } from "./phrases.js";
import { nothingYet, paper } from "./sheets.js";
import { takeDrop } from "./spreadsheet.js";
import { dropTarget } from "./upload.js";
import { partName } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Child } from "../dom.js" */
/** @import { Board, BoardPart, BoardRegion, SideOutline } from "../types.js" */

/** The parts that nothing in the file sets. */
const INERT = new Set(["worker", "scrapyard"]);
const LOCKABLE = new Set(["side_name", "label", "box"]);

/** @param {Editor} editor */
export function boardView(editor) {
  const { state, side } = editor.store;
  const frame = editor.frame(`board ${side}`);
  const drawn = state.boards[side];
  if (!drawn) return nothingYet();
  const { trying, pixels } = editor;
  if (pixels > 0) frame.show({ board: side }, trying, pixels);
  const board = (trying.length > 0 && frame.picture?.board) || drawn;
  const { outline } = editor;
  const props = {
    id: "board",
    class: classes("paper", drawn.is_outdated && "outdated", editor.isLocking && "locking"),
    role: "group",
    "aria-busy": frame.isWaiting,
    "aria-label": `The board of ${drawn.name}. The arrow keys move over it.`,
    onkeydown: moveFocus,
  };
  return [
    paper(
      board,
      props,
      frame.picture && h("img", { src: frame.picture.address, alt: "", decoding: "sync", elementtiming: "board" }),
      frame.picture && !editor.isLocking && textSpots(editor, board, phrasesOn(frame.picture)),
      outline &&
        cached({ key: "hotspots" }, [board, outline, editor.isLocking, side], () => hotspots(editor, board, outline)),
      h(
        "div",
        { key: "marks", class: "marks" },
        locks(editor, board),
        proposed(editor, board),
        problemMarks(editor, board),
      ),
      !editor.tuner.shown && heatMap(editor, board),
    ),
    caption(editor, drawn),
  ];
}

/** The design's own texts are changed in their inspectors. @param {import("../pictures.js").Picture} picture */
function phrasesOn({ texts }) {
  return texts.filter(({ source }) => source.kind === "phrase");
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  if (!(event.key in ARROWS) || !(event.target instanceof Element)) return;
  event.preventDefault();
  const all = [...document.querySelectorAll("button.hotspot")].filter((spot) => spot instanceof HTMLElement);
  // A box's controls are reached through its slots, except when it is the boxes that are locked.
  const hasSlots = all.some((spot) => spot.matches(".slot"));
  nearest(event.target, hasSlots ? all.filter((spot) => !spot.matches(".box, .box_name")) : all, event.key)?.focus();
}

/** What the board is, where it is not simply the design, stays in sight. @param {Editor} editor @param {Board} board */
function caption(editor, board) {
  const { store } = editor;
  const pinned = (/** @type {Child[]} */ ...words) => h("p", { class: "caption pinned" }, words);
  if (board.is_outdated) return pinned("This is the last board that could be drawn.");
  if (editor.isLocking) {
    const done = button("Done", () => editor.set({ isLocking: false, focusNext: "#locks" }));
    return pinned("Click a box, a track’s name or the side’s name, and Tune will leave it alone.", done);
  }
  if (editor.tuner.shown) return pinned("This is the proposal. Nothing is saved until you accept it.");
  const heat = " A gray tag is how many simulated rounds a worker waits below its box: darker is longer.";
  return h("p", { class: "caption" }, "Click anything on the board to change it.", store.view.heat && heat);
}

/** @param {Editor} editor @param {Board} board @param {SideOutline} outline */
function hotspots(editor, board, outline) {
  const isLive = (/** @type {BoardRegion} */ { part }) =>
    editor.isLocking ? LOCKABLE.has(part.kind) : !INERT.has(part.kind);
  const regions = board.regions.filter(isLive);
  return regions.map((region) => {
    const { part } = region;
    const id = partKey(part);
    const name = partName(outline, part);
    const lock = lockPath(editor.store.side, part);
    const isLocked = valueAt(editor.store.state, lock) === true;
    const toggleLock = () => editor.put(lock, isLocked ? undefined : true);
    const picture =
      part.kind === "title"
        ? ["game", "logo"]
        : part.kind === "label" && [...pathOf(editor.store.side, part), "picture"];
    return h("button", {
      ...(picture && dropTarget(editor, (file) => takeDrop(editor, file, picture))),
      type: "button",
      id,
      class: `hotspot ${part.kind}`,
      style: place(board, region),
      tabindex: -1,
      "aria-label": editor.isLocking ? `Lock ${name}` : name,
      "aria-pressed": editor.isLocking ? isLocked : null,
      onfocus: () => editor.tabStop === id || editor.set({ tabStop: id }),
      onclick: () => (editor.isLocking ? toggleLock() : editor.select(part)),
    });
  });
}

/** The most that the core takes. */
const MOST_PIXELS = 0xffff;

/** A picture is made for the board's width, so a new width needs a new one. @param {Editor} editor */
export function measureBoard(editor) {
  const width = document.getElementById("board")?.offsetWidth;
  const pixels = Math.min(Math.ceil((width ?? 0) * devicePixelRatio), MOST_PIXELS);
  if (width && pixels !== editor.pixels) editor.set({ pixels });
}

/** Shows the selection, and gives the Tab key one stop on the board. It spares making every button again. @param {Editor} editor */
export function markHotspots({ selected, tabStop }) {
  const spots = [...document.querySelectorAll("button.hotspot")];
  const stop = spots.find(({ id }) => id === tabStop) ?? spots[0];
  const chosen = selected && partKey(selected);
  for (const spot of spots) {
    spot.classList.toggle("selected", spot.id === chosen);
    if ((spot === stop) !== (spot.getAttribute("tabindex") === "0"))
      spot.setAttribute("tabindex", spot === stop ? "0" : "-1");
  }
}

/** @param {Editor} editor @param {Board} board */
function locks({ store }, board) {
  const isLocked = (/** @type {BoardRegion} */ { part }) =>
    LOCKABLE.has(part.kind) && valueAt(store.state, lockPath(store.side, part)) === true;
  return board.regions.filter(isLocked).map((region) => mark(board, region, "locked", icon("lock")));
}

/** @param {Editor} editor @param {Board} board */
function proposed(editor, board) {
  return (editor.tuner.proposal?.changes ?? []).map(({ part }, index) => {
    const region = part && nearestRegion(board, part);
    return region && mark(board, region, "proposed", index + 1);
  });
}

/** @param {Editor} editor @param {Board} board */
function problemMarks({ store }, board) {
  const here = store.state.problems.filter(({ path }) => (sideAt(path) ?? store.side) === store.side);
  const byRegion = Map.groupBy(here, ({ path }) => {
    const part = path && partAt(path);
    return part && nearestRegion(board, part);
  });
  return [...byRegion].map(([region, problems]) => region && mark(board, region, `mistaken ${moodOf(problems)}`, "!"));
}

/** @param {Board} board @param {BoardRegion} region @param {string} kind @param {Child} badge */
function mark(board, region, kind, badge) {
  const props = { class: `mark ${kind}`, "data-on": partKey(region.part), style: place(board, region) };
  return h("div", props, h("span", null, badge));
}

/** A level that has no region of its own is shown by the one below it. @param {Board} board @param {BoardPart} part @returns {BoardRegion | undefined} */
function nearestRegion(board, part) {
  const region = regionOf(board, part);
  return region || !("level" in part) || part.level === 0
    ? region
    : nearestRegion(board, { ...part, level: part.level - 1 });
}
