// How the side in view plays, by simulation.

import { button, card, count, noticeBox, segmented, sentence } from "../controls.js";
import { cached, classes, h } from "../dom.js";
import { tuneButtons, tuneCard } from "../edit/tune.js";
import { barChart, columnChart, estimate } from "./charts.js";
import { playerCounts, targetTable } from "./targets.js";

/** @import { Editor } from "../edit/editor.js" */
/** @import { Difference, Figures } from "../types.js" */

/** More changes than this are folded away, so that the findings stay in sight. */
const MOST_CHANGES_SHOWN = 4;

/** @param {Editor} editor */
export function balancePanel(editor) {
  const { feed, store } = editor;
  const { figures } = feed;
  const tuning = tuneCard(editor);
  const isFinal = feed.isCurrent && !figures?.is_provisional;
  return [
    h(
      "div",
      { key: "sample", class: "row spread" },
      playerSwitch(editor),
      h("small", { id: "sample" }, sample(editor)),
    ),
    feed.problem && store.state.is_sound && noticeBox(feed.problem, "error"),
    tuning,
    figures &&
      h(
        "div",
        {
          id: "figures",
          class: classes("cards", !feed.isCurrent && "stale"),
          "aria-busy": !isFinal && store.state.is_sound,
        },
        tuning ? h("h3", null, "The side as it is now") : targets(editor, figures),
        cached({ class: "cards" }, [figures], () => [
          figures.differences && changes(figures.differences),
          findings(editor, figures),
          charts(figures),
        ]),
      ),
  ];
}

/** @param {Editor} editor */
function playerSwitch({ store }) {
  const counts = playerCounts(store.state.players).map((value) => ({ value, content: value }));
  const choose = (/** @type {number} */ players) => store.look({ players });
  return h(
    "div",
    { id: "players", class: "row" },
    h("h3", null, "Players"),
    segmented("Players", counts, store.players, choose),
  );
}

/** @param {Editor} editor */
function sample({ store, feed }) {
  if (!store.state.is_sound) return "Waiting for the fix";
  if (!feed.figures || !feed.isCurrent) return "Playing…";
  return feed.figures.is_provisional
    ? "Still playing: provisional figures"
    : count(feed.figures.games, "simulated game");
}

/** @param {Editor} editor @param {Figures} figures */
function targets(editor, figures) {
  const edit = () => editor.set({ panel: "settings", focusNext: "#field-targets-rounds" });
  if (figures.targets.length === 0) {
    const invitation =
      "Say how long a game should take, and how even the tracks should be. Tune can then find edits that get there.";
    return card(
      "targets",
      "Your targets",
      h("p", null, invitation),
      h("div", { class: "row" }, button("Set targets", edit, { icon: "pencil" })),
    );
  }
  return card(
    "targets",
    "Your targets",
    button("Change the targets", edit, { icon: "pencil", iconOnly: true, class: "plain corner" }),
    targetTable(figures.targets, editor.store.state.players, figures.players),
    figures.dominance && h("p", { class: "drawbacks" }, sentence(figures.dominance)),
    tuneButtons(editor),
  );
}

/** @param {Difference[]} differences Surest first. */
function changes(differences) {
  const real = differences.filter(({ is_noise }) => !is_noise);
  const noise = differences.filter(({ is_noise }) => is_noise);
  const rest = real.slice(MOST_CHANGES_SHOWN);
  const folded = (/** @type {string} */ key, /** @type {string} */ summary, /** @type {Difference[]} */ rows) =>
    rows.length > 0 && h("details", { key }, h("summary", null, summary), changeTable(rows));
  const calm =
    noise.length > 0 ? "Nothing changed by more than luck would explain." : "This side plays exactly as before.";
  return card(
    "changes",
    "What changed",
    real.length > 0 ? changeTable(real.slice(0, MOST_CHANGES_SHOWN)) : h("p", null, calm),
    folded("rest", count(rest.length, "more change"), rest),
    folded("noise", `${count(noise.length, "difference")} within the noise`, noise),
  );
}

/** @param {Difference[]} differences */
function changeTable(differences) {
  const rows = differences.map(({ label, old, new: now, step, is_noise }) =>
    h(
      "tr",
      { class: is_noise ? "noise" : "real" },
      h("th", { scope: "row" }, label),
      h("td", null, h("small", null, `${old} → `), now),
      h("td", null, !is_noise && h("span", { class: "step" }, step)),
    ),
  );
  return h("table", { class: "facts" }, rows);
}

/** @param {Editor} editor @param {Figures} figures */
function findings(editor, figures) {
  const items = figures.findings.map(({ text, advice, part }) => {
    const show = part && h("button", { type: "button", class: "link", onclick: () => editor.select(part) }, "Show me");
    return h("li", null, sentence(text), " ", advice && h("small", null, sentence(advice), " "), show);
  });
  return card("findings", "Findings", h("ul", null, items));
}

/** @param {Figures} figures */
function charts({ charts: { tracks, tracks_among_experts, lengths, length_note, bots, facts }, assumptions, players }) {
  const rows = facts.map(({ label, figure, is_share }) =>
    h("tr", null, h("th", { scope: "row" }, label), h("td", null, estimate(figure, is_share))),
  );
  return [
    card("tracks", "Which track wins", barChart(tracks, 1 / tracks.length)),
    card("expert-tracks", "Which track wins among experts", barChart(tracks_among_experts, 1 / tracks.length)),
    card("lengths", "Rounds in a game", columnChart(lengths), h("p", { class: "quiet" }, length_note)),
    card("bots", "How often each kind of bot wins", barChart(bots, players > 1 ? 1 / players : null)),
    card("facts", "Endings, scrap and supply", h("table", { class: "facts" }, rows)),
    h("p", { class: "quiet" }, assumptions),
  ];
}
