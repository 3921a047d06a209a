// The keys that belong to no one side.

import { card } from "../controls.js";
import { h } from "../dom.js";
import { field } from "./fields.js";
import { sidePath, valueAt } from "./paths.js";

/** @import { Bench } from "./bench.js" */
/** @import { FieldOptions } from "./fields.js" */
/** @import { KeyPath } from "../types.js" */

/** @typedef {[key: string, label: string, options?: FieldOptions][]} Rows */

const PERCENT = { isShare: true, unit: "%" };

/** @type {Rows} */
const TARGETS = [
  ["rounds", "Rounds"],
  ["minutes", "Minutes"],
  ["evenness", "Tracks win evenly, within", PERCENT],
  ["max_stalls", "Most games that stall", PERCENT],
  ["max_tie_breaks", "Most tie-breaks", PERCENT],
  ["max_overflows", "Most scrap overflows", PERCENT],
  ["rising", "Upper boxes take longer"],
];

/** @type {{ title: string, about?: string, tables: Record<string, Rows> }[]} */
const SECTIONS = [
  {
    title: "Game",
    tables: {
      game: [
        ["title", "Title"],
        ["version", "Version"],
        ["designer", "Designer"],
        ["boards_by", "Boards by", { absent: "The designer" }],
        ["min_players", "Fewest players"],
        ["max_players", "Most players"],
      ],
      dice: [
        ["per_color", "Dice of each color"],
        ["size", "Size of a die"],
      ],
    },
  },
  {
    title: "Rules",
    about: "Variants, for the end of each round.",
    tables: {
      rules: [
        [
          "unfinished",
          "Dice in unfinished boxes",
          { names: { stay: "Stay", scrap: "Are scrapped", return: "Go to the supply" } },
        ],
        ["scrap_limit", "Most dice a scrapyard keeps", { absent: "Any" }],
      ],
    },
  },
  { title: "Targets", about: "Your aims for every side. Tune works toward them.", tables: { targets: TARGETS } },
  {
    title: "Printing",
    tables: {
      print: [
        ["paper", "Paper"],
        ["ink", "Ink", { names: { color: "Full color", low: "Low ink", mono: "Black and white" } }],
        ["layout", "Layout", { names: { single: "One-sided", duplex: "Two-sided" } }],
        ["copies", "Copies of the boards"],
        ["tile", "Split a large board over sheets"],
        ["workers", "Add workers to cut out"],
      ],
      text: [["language", "Language", { absent: "The default", names: { en: "English", de: "German" } }]],
    },
  },
  {
    title: "Pace",
    about: "What the simulated minutes assume of a table.",
    tables: {
      pace: [
        ["seconds_per_die", "Seconds a die"],
        ["seconds_per_round", "More seconds a round"],
        ["seconds_per_conversion", "Seconds a conversion"],
      ],
    },
  },
  {
    title: "Pitch",
    about: "For the sell sheet.",
    tables: {
      pitch: [
        ["hook", "Hook"],
        ["overview", "Overview"],
        ["age", "Youngest age"],
        ["minutes", "Minutes"],
        ["contact", "Contact"],
      ],
    },
  },
];

/** Whether this panel has a control for the key. @param {KeyPath} path */
export function isSetting([table, key]) {
  return SECTIONS.some(({ tables }) => tables[String(table)]?.some(([name]) => name === key));
}

/** @param {Bench} bench @param {KeyPath} table @param {Rows} rows @param {string} [absent] */
function fieldsOf(bench, table, rows, absent) {
  return rows.map(([key, label, options]) => field(bench, [...table, key], label, { absent, ...options }));
}

/** @param {Bench} bench @param {KeyPath} table @param {string} absent */
export function targetFields(bench, table, absent) {
  return fieldsOf(bench, table, TARGETS, absent);
}

/** A game for one needs these of every side, so they come with that choice. @param {Bench} bench */
function soloFields(bench) {
  const { state } = bench.store;
  const sides = valueAt(state, ["game", "min_players"]) === 1 ? state.sides : [];
  return sides.map(({ name }, side) => field(bench, [...sidePath(side), "solo_rounds"], `Solo rounds on ${name}`));
}

/** @param {Bench} bench */
export function settingsPanel(bench) {
  if (!bench.store.state.document) {
    return h(
      "p",
      { class: "empty" },
      "The file cannot be read as it is. Mend it in a text editor, or undo the last change.",
    );
  }
  return SECTIONS.map(({ title, about, tables }) => {
    const fields = Object.entries(tables).map(([table, rows]) => fieldsOf(bench, [table], rows));
    if (tables.game) fields.splice(1, 0, soloFields(bench));
    return card(
      title.toLowerCase(),
      title,
      about && h("p", { class: "quiet" }, about),
      h("div", { class: "form" }, fields),
    );
  });
}
