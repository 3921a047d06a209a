// The Tune button, and the card that shows a search and then its proposals.

import { button, count, segmented, sentence } from "../controls.js";
import { h } from "../dom.js";
import { targetTable } from "../figures/targets.js";
import { lockPath, sidePath, valueAt } from "./paths.js";
import { changeList, compare, drawbacks, drawnWay, verdict } from "./ways.js";

/** @import { Editor } from "./editor.js" */
/** @import { Tuner } from "./tuner.js" */
/** @import { BoardPart, Progress, TuneRequest } from "../types.js" */

/** Resolves once it is under way, or with why it was refused. @param {Editor} editor @param {TuneRequest} request */
export function startSearch(editor, request) {
  editor.set({ selected: null, isLocking: false, showing: "board", panel: "balance", focusNext: "#cancel-tuning" });
  return editor.tuner.start(request);
}

/** @param {Editor} editor @param {TuneRequest} request */
async function searchOrSay(editor, request) {
  const notice = await startSearch(editor, request);
  if (notice) editor.store.say({ notice, mood: "error" });
}

/** @param {Editor} editor */
export function tuneButtons(editor) {
  const { isLocking, store } = editor;
  const isLocked = valueAt(store.state, [...sidePath(store.side), "locked"]) === true;
  const lock = () => editor.set({ isLocking: !isLocking, selected: null, showing: "board" });
  const title = "Find the fewest edits that meet your targets on this side";
  return [
    h(
      "div",
      { id: "tune", class: "row" },
      button("Tune this side", () => searchOrSay(editor, { kind: "mend", side: store.side }), {
        id: "start-tuning",
        icon: "tune",
        class: "primary",
        title,
        disabled: !store.state.is_sound || isLocked,
      }),
      button("Choose locks", lock, { id: "locks", icon: "lock", pressed: isLocking }),
    ),
    isLocked && h("p", { class: "quiet" }, "This side is locked. To tune it, choose locks and click its name."),
  ];
}

/** Nothing, unless there is a search or a result. @param {Editor} editor */
export function tuneCard(editor) {
  const { request, search, result } = editor.tuner;
  if (!request) return null;
  const name = request.kind === "compose" ? request.brief.name : editor.store.state.sides[request.side]?.name;
  const title = { mend: "Tuning", compose: "Composing", head_start: "A head start on" }[request.kind];
  const body = search ? searching(editor, search.progress) : result && proposing(editor, request, result);
  return h("section", { id: "tune", class: "card tuning" }, h("h3", null, `${title} ${name}`), body);
}

/** @param {Editor} editor @param {Progress | null} progress */
function searching(editor, progress) {
  const found = progress?.ways
    ? count(progress.ways, "proposal")
    : progress?.changes && count(progress.changes, "edit");
  const words = progress ? `${count(progress.games, "game")} played${found ? `, ${found} so far` : ""}` : "Starting…";
  return [
    h("progress", {
      "aria-label": "Tuning",
      value: progress && progress.nearness > 0 && progress.ways === 0 ? progress.nearness : undefined,
    }),
    h(
      "div",
      { class: "row spread" },
      h("span", { class: "quiet" }, words),
      button("Cancel", () => editor.tuner.dismiss(), { id: "cancel-tuning" }),
    ),
  ];
}

/** @param {Editor} editor @param {TuneRequest} request @param {NonNullable<Tuner["result"]>} result */
function proposing(editor, request, result) {
  const { tuner, store } = editor;
  const way = result.ways[tuner.chosen];
  if (!way) return null;
  const lead = [
    h("p", { role: "status" }, h("strong", null, verdict(request, way))),
    way.obstacles.map((obstacle) => h("p", null, sentence(obstacle))),
    drawbacks(way),
  ];
  if (way.edits.length === 0) return [lead, button("Close", () => tuner.dismiss(), { id: "reject" })];
  const views = [
    { value: false, content: "Before" },
    { value: true, content: "After" },
  ];
  const viewSwitch = tuner.proposal
    ? segmented("Board", views, tuner.isShown, (isShown) => tuner.look({ isShown }))
    : request.kind !== "compose" && button("Show the side", () => editor.turnTo(result.side));
  /** @param {BoardPart} part */
  async function lockAndRetry(part) {
    tuner.dismiss();
    if (await editor.put(lockPath(result.side, part), true)) searchOrSay(editor, request);
  }
  return [
    (result.ways.length > 1 || request.kind === "compose") && chooser(tuner, request, result),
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
      viewSwitch,
    ),
    changeList(way, lockAndRetry),
    way.targets.length > 0 && [
      h("h3", null, "Targets, with this proposal"),
      targetTable(way.targets, store.state.players, store.players),
    ],
  ];
}

/** @param {Tuner} tuner @param {TuneRequest} request @param {NonNullable<Tuner["result"]>} result */
function chooser(tuner, request, { ways, pictures }) {
  const thumbnails = ways.map((way, chosen) =>
    h(
      "button",
      { type: "button", "aria-pressed": chosen === tuner.chosen, onclick: () => tuner.look({ chosen, isShown: true }) },
      drawnWay(way, pictures[chosen]),
      `Proposal ${chosen + 1}`,
    ),
  );
  async function enlarge() {
    const chosen = await compare(request, ways, pictures);
    if (chosen === undefined || tuner.result?.ways !== ways) return;
    tuner.look({ chosen });
    tuner.accept();
  }
  return [
    h("div", { class: "thumbnails", role: "group", "aria-label": "Proposals" }, thumbnails),
    button(ways.length > 1 ? "Compare side by side" : "See it large", enlarge, { id: "compare" }),
  ];
}
