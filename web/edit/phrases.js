// Retypes any printed phrase: the one that was clicked, or one from the list.

import { button, card, count } from "../controls.js";
import { cached, classes, h } from "../dom.js";
import { place } from "../regions.js";
import { keepsChoices, nodesOf, piecesIn, plainText } from "./pieces.js";

/** @import { Editor } from "./editor.js" */
/** @import { Piece, TextRegion, Wording } from "../types.js" */

/** @type {Record<string, string>} */
const TEMPLATES = { rules: "Rules", sell_sheet: "Sell sheet", words: "Phrase" };
const MOST_LISTED = 30;

/** A button over each text of a page. @param {Editor} editor @param {{ width: number, height: number }} size @param {TextRegion[]} texts */
export function textSpots(editor, size, texts) {
  const names = texts.map(({ source }) => (source.kind === "phrase" ? source.id : source.path.join(".")));
  const spots = texts.map(({ source, ...region }, index) =>
    h("button", {
      // A new picture may come between a press and its release, and the button must still mean the same text.
      key: `${names[index]} ${names.slice(0, index).filter((name) => name === names[index]).length}`,
      type: "button",
      class: classes("text-spot", source.kind === "phrase" && source.id === editor.phrase && "selected"),
      style: place(size, region),
      tabindex: -1,
      title: "Retype this",
      "data-text": names[index],
      onclick: () => (source.kind === "phrase" ? editor.retype(source.id) : editor.reveal(source.path)),
    }),
  );
  return h("div", { key: "texts" }, spots);
}

/** The open phrase, and the list. @param {Editor} editor */
export function phraseCards(editor) {
  const all = editor.answers.get("phrases") ?? [];
  const open = all.find(({ id }) => id === editor.phrase);
  const folded = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = folded(editor.search).split(/\s+/).filter(Boolean);
  const found = all.filter(({ label, pieces }) =>
    words.every((word) => folded(`${label} ${plainText(pieces)}`).includes(word)),
  );
  const listed =
    words.length > 0 || editor.listsPhrases ? found.slice(0, editor.listsPhrases ? undefined : MOST_LISTED) : [];
  const oninput = (/** @type {Event} */ { target }) =>
    target instanceof HTMLInputElement && editor.set({ search: target.value });
  return [
    open && retypingCard(editor, open),
    card(
      "phrases",
      "Phrases",
      h(
        "p",
        { class: "quiet" },
        "Click any text on a board, the rules or the sell sheet to retype it, or find it here.",
      ),
      h(
        "div",
        { class: "form" },
        h("input", {
          id: "search",
          type: "search",
          placeholder: "Search",
          "aria-label": "Search the phrases",
          value: editor.search,
          oninput,
        }),
      ),
      h(
        "ul",
        { class: "history" },
        listed.map((wording) => listItem(editor, wording)),
      ),
      words.length > 0 && found.length === 0 && h("p", { role: "status" }, "No phrase has those words."),
      listed.length < found.length &&
        button(`List all ${count(found.length, "phrase")}`, () => editor.set({ listsPhrases: true }), {
          id: "list-phrases",
        }),
    ),
  ];
}

/** @param {Editor} editor @param {Wording} wording */
function listItem(editor, { id, template, label, edited, pieces }) {
  const about = [TEMPLATES[template], label, edited && "yours"].filter(Boolean).join(" · ");
  return h(
    "li",
    { key: id },
    h(
      "button",
      { type: "button", onclick: () => editor.retype(id) },
      h("span", null, plainText(pieces)),
      h("small", null, about),
    ),
  );
}

/** @param {Editor} editor @param {Wording} wording */
function retypingCard(editor, { id, label, pieces }) {
  const { store } = editor;
  const box = () => document.getElementById("retyped");
  const close = () => editor.set({ phrase: null, focusNext: "#search" });
  function type() {
    const element = box();
    const typed = element && piecesIn(element, pieces);
    if (typed && keepsChoices(typed, pieces))
      return store.type({ path: ["phrase", id], texts: [], action: { kind: "retype", id, old: pieces, new: typed } });
    const action = store.draft?.action;
    element?.replaceChildren(...nodesOf(action?.kind === "retype" ? action.new : pieces));
    const notice = {
      message: "the gray chips choose between wordings, so they stay",
      help: "change the words between them, or replace the whole text",
    };
    store.say({ notice, mood: "error" });
  }
  async function save() {
    type();
    if ((await store.enter()) && editor.phrase === id) close();
  }
  const cancel = () => {
    store.type(null);
    close();
  };
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") cancel();
    else if (event.shiftKey) document.execCommand("insertLineBreak");
    else save();
  }
  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    event.preventDefault();
    document.execCommand("insertText", false, event.clipboardData?.getData("text/plain").replace(/[\r\n\t]+/g, " "));
  }
  /** @param {Piece} token */
  function insert(token) {
    box()?.focus();
    const caret = getSelection()?.getRangeAt(0);
    caret?.deleteContents();
    for (const node of nodesOf([{ ...token, bold: false }])) caret?.insertNode(node);
    caret?.collapse();
    type();
  }
  const values = new Map(
    pieces.flatMap((piece) => (piece.kind === "token" && !piece.fixed ? [[piece.label, piece]] : [])),
  );
  const text = { id: "retyped", class: "retyped", contenteditable: "true", role: "textbox", "aria-label": label };
  // A click on a button leaves the caret, and saves nothing.
  const keepsFocus = { class: "row", onmousedown: (/** @type {Event} */ event) => event.preventDefault() };
  const onfocusout = (/** @type {FocusEvent} */ { relatedTarget }) =>
    (relatedTarget instanceof Element && relatedTarget.closest("#retyping")) || store.enter();
  return h(
    "section",
    { id: "retyping", class: "card", onfocusout },
    h("h3", null, label),
    cached({ ...text, key: id, oninput: type, onkeydown, onpaste }, [JSON.stringify(pieces)], () => nodesOf(pieces)),
    pieces.some(({ kind }) => kind === "token") &&
      h("p", { class: "quiet" }, "A chip is filled in from the design, so the numbers stay right."),
    h(
      "div",
      keepsFocus,
      button("Bold", () => document.execCommand("bold"), { class: "small" }),
      [...values].map(([label, token]) => button(label, () => insert(token), { class: "small", icon: "plus" })),
    ),
    h("div", keepsFocus, button("Save", save, { id: "save-phrase", class: "primary" }), button("Cancel", cancel)),
  );
}

/** The templates that do not follow the language. @param {Editor} editor */
export function ownTemplates(editor) {
  const own = editor.store.state.edited_templates.map(({ key, label, file }) =>
    h(
      "div",
      { class: "field" },
      h("span", null, label, h("br"), h("small", null, file.split(/[\\/]/).slice(-2).join("/"))),
      button("Use the built-in", () => editor.put(["text", key], undefined), {
        title: "The file stays, and Undo brings it back",
      }),
    ),
  );
  return (
    own.length > 0 &&
    h(
      "div",
      { id: "own-templates", class: "form" },
      h("p", null, "You have edited these, so their words stay as they are in any language:"),
      own,
    )
  );
}
