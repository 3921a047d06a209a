// Bars with their 95% intervals.

import { capitalized } from "../controls.js";
import { classes, h } from "../dom.js";

/** @import { Interval, LengthColumn, ShareBar } from "../types.js" */

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** @param {Interval} figure @param {boolean} isShare */
export function estimate({ value, low, high }, isShare) {
  const margin = (high - low) / 2;
  return [
    isShare ? percent(value) : value.toFixed(2),
    " ",
    h("small", null, `±${isShare ? (100 * margin).toFixed(1) : margin.toFixed(2)}`),
  ];
}

/** @param {ShareBar[]} bars @param {number | null} even The share that a dashed line marks. */
export function barChart(bars, even) {
  const longest = Math.max(1.6 * (even ?? 0), ...bars.map(({ share }) => share?.high ?? 0)) || 1;
  const along = (/** @type {number} */ share) => percent(share / longest);
  const rows = bars.map(({ label, color, share }) => {
    const drawn = share && [
      h("i", { class: "length", style: { width: along(share.value), background: `var(--${color ?? "brass"})` } }),
      h("i", { class: "whisker", style: { left: along(share.low), width: along(share.high - share.low) } }),
      even !== null && h("i", { class: "even", style: { left: along(even) } }),
    ];
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, capitalized(label)),
      h("td", null, h("div", null, drawn)),
      h("td", null, share ? estimate(share, true) : "none"),
    );
  });
  const note =
    even !== null && h("p", { class: "quiet" }, `The dashed line is an even share, ${Math.round(100 * even)}%.`);
  return [h("table", { class: "bars" }, rows), note];
}

/** @param {LengthColumn[]} columns */
export function columnChart(columns) {
  const tallest = Math.max(...columns.map(({ share }) => share.high));
  const up = (/** @type {number} */ share) => percent(share / tallest);
  const items = columns.map(({ first, last, share, has_median }) => {
    const lengths = first === last ? `${first}` : `${first}–${last}`;
    const words = `${lengths} rounds: ${percent(share.value)} of games`;
    const number =
      share.value >= 0.01 && h("small", { style: { bottom: up(share.high) } }, `${Math.round(100 * share.value)}%`);
    return h(
      "li",
      { class: classes(has_median && "median"), title: words, "aria-label": words },
      h(
        "div",
        null,
        h("i", { class: "length", style: { height: up(share.value) } }),
        h("i", { class: "whisker", style: { bottom: up(share.low), height: up(share.high - share.low) } }),
        number,
      ),
      h("span", null, lengths),
    );
  });
  return h("ol", { class: "columns" }, items);
}
