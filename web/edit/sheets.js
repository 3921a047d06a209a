// The sheets as `build` prints them.

import { button, count } from "../controls.js";
import { h } from "../dom.js";

/** @import { Bench } from "./bench.js" */
/** @import { Child } from "../dom.js" */

/**
 * A page at the width of the stage.
 * @param {{ width: number, height: number }} size
 * @param {Record<string, unknown>} props
 * @param {Child[]} children
 */
export function paper({ width, height }, props, ...children) {
  return h("div", { class: "paper", style: { "--aspect": String(width / height) }, ...props }, children);
}

export function nothingYet() {
  return h("p", { class: "empty" }, "The pages will appear here once the errors are mended.");
}

/** @param {Bench} bench */
export function allSheets(bench) {
  const { printing, is_sound } = bench.store.state;
  if (!printing) return nothingYet();
  const items = printing.sheets.map((sheet) => {
    const enlarge = () => bench.set({ showing: sheet.page, focusNext: "#back-to-sheets" });
    const caption = [h("strong", null, sheet.title), h("small", null, ` page ${sheet.page}`)];
    return h(
      "button",
      { type: "button", onclick: enlarge },
      paper(sheet, {}, picture(bench, sheet.page, "")),
      h("span", null, caption),
    );
  });
  return [
    h(
      "p",
      { class: "caption" },
      `${count(printing.page_count, "page")} on ${printing.paper} paper${is_sound ? "" : ", from before the errors"}. Choose one to enlarge it.`,
    ),
    h("div", { key: "sheets", class: "sheets" }, items),
  ];
}

/** @param {Bench} bench @param {number} page */
export function oneSheet(bench, page) {
  const { printing } = bench.store.state;
  const sheet = printing?.sheets.find((sheet) => sheet.page === page);
  if (!printing || !sheet) return allSheets(bench);
  const back = () => bench.set({ showing: "sheets", focusNext: "#all-sheets" });
  return [
    h(
      "p",
      { class: "caption row" },
      button("All pages", back, { id: "back-to-sheets", icon: "left" }),
      `${sheet.title}, page ${sheet.page} of ${printing.page_count}`,
    ),
    paper(sheet, { key: "sheet", class: "paper sheet", tabindex: 0 }, picture(bench, page, sheet.title)),
  ];
}

/** @param {Bench} bench @param {number} sheet @param {string} alt */
function picture(bench, sheet, alt) {
  const frame = bench.frame(`sheet ${sheet}`);
  frame.show({ sheet });
  return frame.picture && h("img", { src: frame.picture.address, alt });
}
