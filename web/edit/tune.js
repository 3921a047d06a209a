// The Tune button, its progress, and its proposal.

import { button, count, segmented, sentence } from "../controls.js";
import { h } from "../dom.js";
import { targetTable } from "../figures/targets.js";
import { icon } from "../icons.js";
import { chipRow } from "./chips.js";
import { lockPath } from "./paths.js";
import { partName } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Progress, Proposal, ProposedChange, ProposedValue } from "../types.js" */

/** @param {Editor} editor */
export function tuneButtons(editor) {
  const { isLocking } = editor;
  const start = () => {
    editor.set({ selected: null, isLocking: false, showing: "board", focusNext: "#cancel-tuning" });
    editor.tuner.start();
  };
  const lock = () => editor.set({ isLocking: !isLocking, selected: null, showing: "board" });
  const title = "Find the fewest edits that meet your targets on this side";
  return h(
    "div",
    { id: "tune", class: "row" },
    button("Tune this side", start, {
      id: "start-tuning",
      icon: "tune",
      class: "primary",
      title,
      disabled: !editor.store.state.is_sound,
    }),
    button("Choose locks", lock, { id: "locks", icon: "lock", pressed: isLocking }),
  );
}

/** Nothing, unless there is a search or a proposal. @param {Editor} editor */
export function tuneCard(editor) {
  const { search, proposal } = editor.tuner;
  const body = search ? searching(editor, search.progress) : proposal && proposing(editor, proposal);
  return body && h("section", { id: "tune", class: "card tuning" }, body);
}

/** @param {Editor} editor @param {Progress | null} progress */
function searching(editor, progress) {
  const words = progress
    ? `${count(progress.games, "game")} played, ${count(progress.changes, "edit")} so far`
    : "Starting…";
  return [
    h("h3", null, "Tuning"),
    h("progress", {
      "aria-label": "Tuning",
      value: progress && progress.nearness > 0 && progress.nearness < 1 ? progress.nearness : undefined,
    }),
    h(
      "div",
      { class: "row spread" },
      h("span", { class: "quiet" }, words),
      button("Cancel", () => editor.tuner.dismiss(), { id: "cancel-tuning" }),
    ),
  ];
}

/** @param {Editor} editor @param {Proposal} proposal */
function proposing(editor, { changes, is_met, obstacles, targets }) {
  const { tuner } = editor;
  const edits = count(changes.length, "edit");
  const verdict =
    changes.length === 0
      ? is_met
        ? "This side meets every target as it is."
        : "No edit brings this side closer to its targets."
      : is_met
        ? `With ${edits}, this side meets every target.`
        : `With ${edits}, this side comes closer, and still misses a target.`;
  const lead = [
    h("h3", null, "Tuning"),
    h("p", { role: "status" }, h("strong", null, verdict)),
    obstacles.map((obstacle) => h("p", null, sentence(obstacle))),
  ];
  if (changes.length === 0) return [lead, button("Close", () => tuner.dismiss(), { id: "reject" })];
  const views = [
    { value: false, content: "Before" },
    { value: true, content: "After" },
  ];
  const show = (/** @type {boolean} */ isShown) => {
    tuner.isShown = isShown;
    editor.store.notify();
  };
  return [
    lead,
    h(
      "div",
      { class: "row spread" },
      h(
        "div",
        { class: "row" },
        button("Accept", () => tuner.accept(), { id: "accept", icon: "check", class: "primary" }),
        button("Reject", () => tuner.dismiss(), { id: "reject" }),
      ),
      segmented("Board", views, tuner.isShown, show),
    ),
    h(
      "ol",
      { class: "proposed-changes" },
      changes.map((change) => changeItem(editor, change)),
    ),
    h("h3", null, "Targets after the edits"),
    targetTable(targets, editor.store.state.players, editor.store.players),
  ];
}

/** @param {Editor} editor @param {ProposedChange} change */
function changeItem(editor, { part, old, new: proposed, effect }) {
  const name = editor.outline ? partName(editor.outline, part) : "";
  async function lockAndRetry() {
    editor.tuner.dismiss();
    if (await editor.put(lockPath(editor.store.side, part), true)) editor.tuner.start();
  }
  // A rate has no lock of its own.
  const label = `Lock this ${part.kind === "box" ? "box" : "track"}, and tune again`;
  const lock = "track" in part && button(label, lockAndRetry, { icon: "lock", iconOnly: true });
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("strong", null, name),
      h("p", { class: "row" }, shown(old), icon("right"), shown(proposed)),
      h("small", null, sentence(effect)),
    ),
    lock,
  );
}

/** @param {ProposedValue} value */
function shown(value) {
  return typeof value === "string" ? h("b", null, value) : chipRow(value);
}
