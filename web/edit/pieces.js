// A phrase as editable text, in which each of the template's tags is a chip that cannot be typed into.

import { classes, h } from "../dom.js";

/** @import { Piece } from "../types.js" */

/** @param {Piece[]} pieces */
export function nodesOf(pieces) {
  return pieces.map((piece) => {
    const props = piece.kind === "token" && {
      class: classes("token", piece.fixed && "fixed"),
      contenteditable: "false",
      "data-token": piece.index,
    };
    const node = piece.kind === "text" ? new Text(piece.text) : h("span", props || null, piece.label);
    return piece.bold ? h("b", null, node) : node;
  });
}

/** What an element holds now. `known` has the tokens. @param {Element} root @param {Piece[]} known */
export function piecesIn(root, known) {
  /** @type {Piece[]} */
  const pieces = [];
  /** @param {string} text @param {boolean} bold */
  function add(text, bold) {
    const last = pieces.at(-1);
    if (last?.kind === "text" && last.bold === bold) last.text += text;
    else if (text) pieces.push({ kind: "text", text, bold });
  }
  /** @param {Node} node @param {boolean} bold */
  function visit(node, bold) {
    if (!(node instanceof HTMLElement)) return add(node.nodeValue ?? "", bold);
    const token = known.find((piece) => piece.kind === "token" && String(piece.index) === node.dataset.token);
    if (token) return void pieces.push({ ...token, bold });
    if (node.matches("br")) add("\n", bold);
    for (const child of node.childNodes) visit(child, bold || node.matches("b, strong"));
  }
  visit(root, false);
  // A browser keeps a last line open with a break of its own.
  const last = pieces.at(-1);
  if (last?.kind === "text") last.text = last.text.replace(/\n+$/, "");
  return pieces.filter((piece) => piece.kind === "token" || piece.text);
}

/** The tokens that choose between wordings must all stay, in their order, or all go. @param {Piece[]} typed @param {Piece[]} known */
export function keepsChoices(typed, known) {
  const [kept, all] = [typed, known].map((pieces) =>
    pieces.flatMap((it) => (it.kind === "token" && it.fixed ? [it.index] : [])).join(),
  );
  return kept === "" || kept === all;
}

/** @param {Piece[]} pieces */
export function plainText(pieces) {
  return pieces.map((piece) => (piece.kind === "text" ? piece.text : piece.fixed ? " " : piece.label)).join("");
}
