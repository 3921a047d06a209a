import assert from "node:assert/strict";
import { test } from "node:test";
import { h } from "../../web/dom.js";
import { range } from "../../web/edit/entry.js";
import { keepsChoices, nodesOf, piecesIn } from "../../web/edit/pieces.js";

const text = (text, bold = false) => ({ kind: "text", text, bold });
const token = (index, fixed) => ({ kind: "token", index, label: `chip ${index}`, bold: false, fixed });
const PHRASE = [text("Take ", true), token(0, false), token(1, true), text(" <dice>"), token(2, true)];

test("a range keeps an end that is left empty, and never runs backward", () => {
  const cases = [
    [[15, 20], [15, 20]],
    [[15, 12], [15, 15]],
    [[6, 4], [4, 4]],
    [[20, 15], [15, 20]],
    [[undefined, 12], [6, 12]],
    [[undefined, undefined], undefined],
  ];
  for (const [typed, saved] of cases) assert.deepEqual(range(typed, [6, 12]), saved);
});

test("a phrase comes back from its box as it went in", () => {
  assert.deepEqual(piecesIn(h("div", null, nodesOf(PHRASE), h("br")), PHRASE), PHRASE);
});

test("the chips that choose between wordings all stay, or all go", () => {
  const verdicts = [PHRASE.slice(2), PHRASE.slice(3), [text("New")]].map((typed) => keepsChoices(typed, PHRASE));
  assert.deepEqual(verdicts, [true, false, true]);
});
