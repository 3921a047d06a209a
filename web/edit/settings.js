// The keys that belong to no one side, table by table.

import { card } from "../controls.js";
import { h } from "../dom.js";
import { field, keysOf, tableFields } from "./fields.js";
import { panelOf, sidePath, valueAt } from "./paths.js";
import { ownTemplates, phraseCards } from "./phrases.js";

/** @import { Editor } from "./editor.js" */

/** A game for one needs these of every side, so they come with that choice. @param {Editor} editor */
function soloFields(editor) {
  const { state } = editor.store;
  const sides = valueAt(state, ["game", "min_players"]) === 1 ? state.sides : [];
  return sides.map(({ name }, side) =>
    field(editor, [...sidePath(side), "solo_rounds"], { label: `Solo rounds on ${name}` }),
  );
}

/** The tables of the panel in view. @param {Editor} editor */
export function settingsPanel(editor) {
  const { state } = editor.store;
  if (!state.document) {
    return h(
      "p",
      { class: "empty" },
      "The file cannot be read as it is. Mend it in a text editor, or undo the last change.",
    );
  }
  const tables = keysOf(editor, []).filter(({ name }) => panelOf(editor.store, [name]) === editor.panel);
  // The language comes before the terms, which are for English.
  const cards = tables
    .toSorted((a, b) => Number(b.name === "text") - Number(a.name === "text"))
    .map(({ name, label, about }) =>
      card(
        `settings-${name}`,
        label,
        // What it says of commands is for those who edit the file.
        !about.includes("`") && h("p", { class: "quiet" }, about),
        h(
          "div",
          { class: "form" },
          name === "art" && field(editor, ["game", "logo"]),
          tableFields(editor, [name]),
          name === "game" && soloFields(editor),
          name === "text" && ownTemplates(editor),
        ),
      ),
    );
  return [editor.panel === "words" && phraseCards(editor), cards];
}
