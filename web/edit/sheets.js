// The sheets as `build` prints them, and the sell sheet and cover as `pitch` does.

import { work } from "../connection.js";
import { button, count } from "../controls.js";
import { classes, h } from "../dom.js";
import { textSpots } from "./phrases.js";

/** @import { Editor } from "./editor.js" */
/** @import { Child } from "../dom.js" */
/** @import { PageId } from "../types.js" */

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
    const frame = editor.frame(`sheet ${sheet.page}`);
    frame.show({ sheet: sheet.page });
    const picture = frame.picture && h("img", { src: frame.picture.address, alt: "" });
    return h("button", { type: "button", onclick: enlarge }, paper(sheet, {}, picture), h("span", null, caption));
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
      `${sheet.title}, page ${sheet.page} of ${printing.page_count}. Click any text to retype it.`,
    ),
    retypable(editor, `sheet ${page}`, { sheet: page }, sheet.title),
  ];
}

/** @param {Editor} editor */
export function pitchPages(editor) {
  const { store } = editor;
  if (store.state.is_sound && !editor.isForecasting && editor.forecastKey !== store.state.key) foretell(editor);
  const waiting = editor.isForecasting ? " Simulated games are checking its playing time and claims." : "";
  const { forecast } = editor;
  if (!store.state.printing) return nothingYet();
  return [
    h(
      "p",
      { class: "caption", "aria-busy": editor.isForecasting },
      `The sell sheet, and below it the cover. Click any text to retype it.${waiting}`,
    ),
    retypable(editor, "sell sheet", { sell_sheet: forecast }, "The sell sheet"),
    retypable(editor, "cover", "cover", "The cover"),
  ];
}

/** @param {Editor} editor */
async function foretell(editor) {
  const { connection, state } = editor.store;
  Object.assign(editor, { isForecasting: true, forecastKey: state.key });
  // The games of a design that has errors are not played, and its problems say so.
  const forecast = await work(connection, "forecast", undefined).catch(() => editor.forecast);
  editor.set({ forecast, isForecasting: false });
}

/** @param {Editor} editor @param {string} name @param {PageId} page @param {string} alt */
function retypable(editor, name, page, alt) {
  const frame = editor.frame(name);
  frame.show(page, editor.typed);
  const { picture } = frame;
  const props = {
    key: name,
    class: classes("paper sheet", !name.startsWith("sheet") && "bare"),
    tabindex: 0,
    "aria-busy": frame.isWaiting,
  };
  return (
    picture && paper(picture, props, h("img", { src: picture.address, alt }), textSpots(editor, picture, picture.texts))
  );
}
