import assert from "node:assert/strict";
import { test } from "node:test";
import { aimedPlace } from "../../web/play/aim.js";

const rect = (left, top, width, height) => ({ left, top, width, height, right: left + width, bottom: top + height });

/** Box 1 has two slots, box 2 is above it, and a large scrapyard lies just below. */
function aim(x, y, lit) {
  const [first, second] = [rect(0, 50, 200, 50), rect(0, 0, 200, 50)];
  const targets = [
    { name: "left", rect: rect(60, 55, 40, 40), box: first },
    { name: "right", rect: rect(106, 55, 40, 40), box: first },
    { name: "above", rect: rect(60, 5, 40, 40), box: second },
    { name: "scrapyard", rect: rect(0, 110, 200, 100) },
  ].map((target) => ({ ...target, lit: lit.includes(target.name) }));
  return aimedPlace(targets, { x, y })?.name;
}

test("a miss inside the open box goes to its lit slot, and one outside it goes nowhere", () => {
  assert.equal(aim(40, 98, ["left", "scrapyard"]), "left");
  assert.equal(aim(5, 98, ["left", "scrapyard"]), undefined);
  assert.equal(aim(130, 30, ["right", "scrapyard"]), undefined);
});

test("a scrapyard must be hit, even when nothing else is lit", () => {
  assert.equal(aim(20, 108, ["scrapyard"]), undefined);
  assert.equal(aim(20, 112, ["left", "scrapyard"]), "scrapyard");
});

test("a slot that is hit is meant, lit or not", () => {
  assert.equal(aim(108, 70, ["left"]), "right");
});

test("with the lights off, a miss between two slots goes to neither", () => {
  assert.equal(aim(102, 70, []), undefined);
  assert.equal(aim(55, 70, []), "left");
  assert.equal(aim(40, 70, []), undefined);
});
