import assert from "node:assert/strict";
import { test } from "node:test";
import { cached, h, patch } from "../../web/dom.js";

const root = () => document.body.appendChild(h("div"));

test("a string is only ever text", () => {
  const element = h("p", { title: '"><b>' }, "<b>", 0, false, null, [["&"]]);
  assert.deepEqual([element.textContent, element.children.length, element.title], ["<b>0&", 0, '"><b>']);
});

test("elements stay with their keys, and lose the attributes that they no longer have", () => {
  const parent = root();
  patch(parent, h("p", { key: "a", title: "old", hidden: true }, "A"), h("p", { key: "b" }, "B"));
  const [a, b] = parent.children;
  patch(parent, h("p", { key: "b" }, "B"), h("hr"), h("p", { key: "a", "aria-pressed": false }, "A2"));
  assert.ok(parent.children[0] === b && parent.children[2] === a);
  assert.equal(parent.innerHTML, '<p>B</p><hr><p aria-pressed="false">A2</p>');
});

test("only the newest listener is called", () => {
  const [parent, calls] = [root(), []];
  for (const onclick of [() => calls.push(1), () => calls.push(2), undefined]) {
    patch(parent, h("button", { onclick }));
    parent.firstChild.click();
  }
  assert.deepEqual(calls, [1, 2]);
});

test("what is being typed stays", () => {
  const parent = root();
  patch(parent, h("input", { value: "old" }));
  parent.firstChild.focus();
  parent.firstChild.value = "typed";
  patch(parent, h("input", { value: "old" }));
  assert.equal(parent.firstChild.value, "typed");
});

test("a value that arrives under the caret is selected, so that the next key replaces it", () => {
  const parent = root();
  patch(parent, h("input", { value: "12" }));
  const input = parent.firstChild;
  input.focus();
  patch(parent, h("input", { value: "150" }));
  assert.deepEqual([input.value, input.selectionStart, input.selectionEnd], ["150", 0, 3]);
});

test("a reader's open details stay open", () => {
  const parent = root();
  patch(parent, h("details"));
  parent.firstChild.setAttribute("open", "");
  patch(parent, h("details"));
  assert.ok(parent.firstChild.hasAttribute("open"));
});

test("cached children are made again only for other inputs", () => {
  const [parent, made] = [root(), []];
  for (const input of [1, 1, 2]) patch(parent, h("p", null, cached(null, [input], () => made.push(input))));
  assert.deepEqual(made, [1, 2]);
});
