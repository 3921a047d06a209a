// Two versions side by side, with their differences marked and their figures compared.

import { button, count, noticeBox } from "../controls.js";
import { cached, h } from "../dom.js";
import { deliver } from "../exports.js";
import { place } from "../regions.js";

/** @import { ChangeMark, ComparedFigure, ComparedSide, MarkedBoard, VersionPair } from "../types.js" */
/** @import { Notebook } from "./notebook.js" */

/** How many of a side's figures are shown even if they have not moved: its length and its stalls. */
const HEADLINES = 3;

/** @param {string | null} version */
const nameOf = (version) => (version === null ? "The design now" : `Version ${version}`);

/** @param {Notebook} notebook */
export function comparison(notebook) {
  const { pair, simulation, store } = notebook;
  if (!pair) {
    const hint = "Once you have kept a version and changed the design, you will see the two here, side by side.";
    return notebook.contents && h("p", { class: "empty" }, hint);
  }
  const { answer, refusal } = notebook.comparison;
  const isSame = answer?.changes.length === 0 && answer.sides.every((side) => side.changes.length === 0);
  const sheet = () => notebook.attempt(() => deliver(store, { kind: "change_sheet", versions: pair }));
  const sides = answer?.sides.toSorted((one, other) => Math.sign(other.changes.length) - Math.sign(one.changes.length));
  return [
    h(
      "div",
      { class: "row form choosers" },
      chooser(notebook, pair, "old", "Compare"),
      chooser(notebook, pair, "new", "with"),
      button("Change sheet", sheet, {
        id: "change-sheet",
        icon: "page",
        disabled: !answer || isSame,
        title: "One page of what is new, with the boards to print again",
      }),
    ),
    refusal && noticeBox(refusal, "error"),
    !answer && !refusal && h("p", { class: "empty" }, "Drawing both…"),
    isSame && h("p", { id: "same" }, "They are the same."),
    answer &&
      answer.changes.length > 0 &&
      h(
        "ul",
        { class: "card changes" },
        answer.changes.map((text) => h("li", null, text)),
      ),
    sides?.map((side) =>
      h(
        "details",
        {
          class: "card side",
          key: `${side.name} ${side.changes.length > 0}`,
          ...(side.changes.length > 0 && { open: true }),
        },
        h(
          "summary",
          null,
          h("h2", null, side.name),
          h("small", null, side.changes.length > 0 ? count(side.changes.length, "change") : "unchanged"),
        ),
        h(
          "ol",
          { class: "changes" },
          side.changes.map((text) => h("li", null, text)),
        ),
        cached({ class: "boards" }, [side], () => boards(side, pair)),
        side.old && side.new && figures(simulation, side.name),
      ),
    ),
  ];
}

/** @param {Notebook} notebook @param {VersionPair} pair @param {keyof VersionPair} which @param {string} label */
function chooser(notebook, pair, which, label) {
  const versions = [null, ...notebook.numbers.toReversed()];
  const onchange = (/** @type {Event & { target: HTMLSelectElement }} */ { target }) =>
    notebook.choose({ ...pair, [which]: versions[target.selectedIndex] });
  const options = versions.map((version, index) => h("option", { value: index }, nameOf(version)));
  return h(
    "label",
    { class: "row" },
    label,
    h("select", { id: `compare-${which}`, value: versions.indexOf(pair[which]), onchange }, options),
  );
}

/** @param {ComparedSide} side @param {VersionPair} pair */
function boards(side, pair) {
  const one = (/** @type {keyof VersionPair} */ which) => {
    const drawn = side[which];
    const shown = drawn
      ? board(drawn, `${side.name}: ${nameOf(pair[which])}`)
      : h("p", { class: "empty" }, "It has no such side.");
    return h("figure", { class: which }, h("figcaption", null, nameOf(pair[which])), shown);
  };
  return [one("old"), one("new")];
}

/** @param {MarkedBoard} drawn @param {string} alt */
function board(drawn, alt) {
  const places = Map.groupBy(drawn.marks, ({ x, y }) => `${x} ${y}`).values();
  const marks = [...places].map((marks) =>
    h(
      "div",
      { class: "difference", style: place(drawn, /** @type {ChangeMark} */ (marks[0])) },
      h("span", null, marks.map(({ change }) => change + 1).join(", ")),
    ),
  );
  const src = `data:image/svg+xml,${encodeURIComponent(drawn.svg)}`;
  return h(
    "div",
    { class: "marked", style: { aspectRatio: drawn.width / drawn.height } },
    h("img", { src, alt }),
    marks,
  );
}

/** @param {Notebook["simulation"]} simulation @param {string} side */
function figures({ answer, refusal }, side) {
  if (!answer) return refusal ? noticeBox(refusal, "error") : h("p", { class: "quiet" }, "Simulating both…");
  const all = answer.figures.filter((figure) => figure.side === side);
  if (all.length === 0) return null;
  const counts = [...new Set(all.map(({ players }) => players))];
  const rows = [...Map.groupBy(all, ({ label }) => label)];
  const shown = rows.filter(([, cells], index) => index < HEADLINES || cells.some((cell) => cell.has_risen !== null));
  const row = (/** @type {[string, ComparedFigure[]]} */ [label, cells]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      counts.map((players) => cell(cells.find((cell) => cell.players === players))),
    );
  const games = count(answer.games, "simulated game");
  return h(
    "div",
    { class: "compared-figures" },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("td"),
          counts.map((players) => h("th", { scope: "col" }, count(players, "player"))),
        ),
      ),
      h("tbody", null, shown.map(row)),
    ),
    h(
      "p",
      { class: "quiet" },
      `${games} each. ▲ and ▼ mark real changes. Those marked ≈, and all that are not shown, are within the noise.`,
    ),
  );
}

/** @param {ComparedFigure | undefined} figure */
function cell(figure) {
  if (!figure) return h("td", null, "–");
  const mark = figure.has_risen === null ? "≈" : figure.has_risen ? "▲" : "▼";
  return h("td", { class: figure.has_risen === null ? "noise" : null }, `${figure.old} → ${figure.new} ${mark}`);
}
