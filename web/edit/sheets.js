// The sheets as `build` prints them.

import { button, count } from "../controls.js";
import { h } from "../dom.js";

/** @import { Editor } from "./editor.js" */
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

/** @param {Editor} editor */
export function allSheets(editor) {
  const { printing, is_sound } = editor.store.state;
  if (!printing) return nothingYet();
  const items = printing.sheets.map((sheet) => {
    const enlarge = () => editor.set({ showing: sheet.page, focusNext: "#back-to-sheets" });
    const caption = [h("strong", null, sheet.title), h("small", null, ` page ${sheet.page}`)];
    return h(
      "button",
      { type: "button", onclick: enlarge },
      paper(sheet, {}, picture(editor, sheet.page, "")),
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

/** @param {Editor} editor @param {number} page */
export function oneSheet(editor, page) {
  const { printing } = editor.store.state;
  const sheet = printing?.sheets.find((sheet) => sheet.page === page);
  if (!printing || !sheet) return allSheets(editor);
  const back = () => editor.set({ showing: "sheets", focusNext: "#all-sheets" });
  return [
    h(
      "p",
      { class: "caption row" },
      button("All pages", back, { id: "back-to-sheets", icon: "left" }),
      `${sheet.title}, page ${sheet.page} of ${printing.page_count}`,
    ),
    paper(sheet, { key: "sheet", class: "paper sheet", tabindex: 0 }, picture(editor, page, sheet.title)),
  ];
}

/** @param {Editor} editor @param {number} sheet @param {string} alt */
function picture(editor, sheet, alt) {
  const frame = editor.frame(`sheet ${sheet}`);
  frame.show({ sheet });
  return frame.picture && h("img", { src: frame.picture.address, alt });
}
