// A side's head starts, in its inspector.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { findHeadStart } from "./briefs.js";
import { field, removable } from "./fields.js";
import { diceCounts } from "./numbers.js";
import { sidePath, valueAt } from "./paths.js";

/** @import { Editor } from "./editor.js" */
/** @import { SideOutline } from "../types.js" */

/** @param {Editor} editor @param {SideOutline} side */
export function headStarts(editor, side) {
  const { store } = editor;
  const list = [...sidePath(store.side), "head_start"];
  const tops = side.tracks.map(({ boxes }) => boxes.length - 1);
  async function add() {
    const names = side.head_starts.map((_, index) => valueAt(store.state, [...list, index, "name"]));
    const name = ["Apprentice", "Novice", "Beginner", "Newcomer"].find((name) => !names.includes(name)) ?? "";
    const path = [...list, names.length];
    const start = Math.min(...tops) > 0 ? { levels: 1 } : { scrap: "R" };
    if (await editor.edit({ kind: "insert", path, value: { name, ...start } })) editor.reveal([...path, "name"]);
  }
  const items = side.head_starts.map((scrap, index) => {
    const path = [...list, index];
    const absent = String(valueAt(store.state, [...path, "levels", "all"]) ?? 0);
    return removable(
      `Remove head start ${index + 1}`,
      () => editor.edit({ kind: "remove", path }),
      field(editor, [...path, "name"]),
      field(editor, [...path, "levels", "all"], { label: "Every worker begins on box", absent: "0" }),
      side.tracks.map(({ color, label }, track) =>
        field(editor, [...path, "levels", color], { label: `On ${label}, box`, absent, max: tops[track] }),
      ),
      h("span", null, "Scrap to begin with"),
      diceCounts(side, scrap, (dice) => store.act({ kind: "dice", path: [...path, "scrap"], dice })),
    );
  });
  return h(
    "details",
    { id: "head-starts" },
    h("summary", null, `Head starts: ${items.length || "none"}`),
    h(
      "div",
      { class: "form" },
      h("p", { class: "quiet" }, "For a child or a slower player. Each is marked on the board."),
      items,
      h(
        "div",
        { class: "row" },
        button("Add", add, { id: "add-head-start", icon: "plus", disabled: !side.has_room_for_head_start }),
        store.state.players[1] > 1 &&
          button("Find a fair one", () => findHeadStart(editor), { id: "find-head-start", icon: "tune" }),
      ),
    ),
  );
}
