import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock } from "../../web/play/clock.js";

function run(clock, milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 10) clock.advance(10);
}

function drafting(settings) {
  const clock = Object.assign(new Clock(), settings);
  clock.startDraft();
  return clock;
}

test("time counts only in a draft, from where it had got", () => {
  const clock = new Clock();
  run(clock, 500);
  assert.equal(clock.now, 0);
  clock.startDraft(4000);
  run(clock, 500);
  assert.equal(clock.now, 4500);
});

test("the bots gain nothing from a slow frame, and time never runs backward", () => {
  const clock = drafting();
  clock.advance(5000);
  clock.advance(-20);
  assert.equal(clock.now, 100);
});

test("a draft goes on a breath after Resume, and all else at once", () => {
  const clock = drafting();
  clock.resume();
  assert.ok(clock.isRunning, "it was never paused");
  clock.pause();
  run(clock, 60_000);
  clock.resume();
  run(clock, 500);
  assert.deepEqual([clock.now, clock.isRunning], [0, false]);
  run(clock, 500);
  assert.deepEqual([clock.now, clock.isRunning], [300, true]);

  const between = new Clock();
  between.pause();
  between.resume();
  assert.ok(between.isRunning);
});

test("an unhurried player's bots get just the time of each move, however quick the player is", () => {
  const clock = drafting({ unhurried: true });
  run(clock, 1000);
  assert.equal(clock.now, 0);
  clock.allow(2000);
  run(clock, 100);
  assert.equal(clock.now, 300);
  clock.catchUp();
  clock.allow(2000);
  run(clock, 9000);
  assert.equal(clock.now, 4000);
});

test("switching to unhurried neither gives nor takes time", () => {
  const clock = drafting();
  run(clock, 800);
  clock.allow(2000);
  clock.unhurried = true;
  run(clock, 800);
  clock.catchUp();
  assert.equal(clock.now, 800);
});

test("a sleep stops for a pause, and an endless one waits to be woken", async () => {
  const clock = new Clock();
  const isOver = (sleep) => Promise.race([sleep.then(() => true), new Promise((done) => setImmediate(done, false))]);
  const short = clock.sleep(300);
  run(clock, 200);
  clock.pause();
  run(clock, 1000);
  assert.equal(await isOver(short), false);
  clock.resume();
  run(clock, 100);
  assert.equal(await isOver(short), true);

  const onASlowPhone = clock.sleep(300);
  clock.advance(300);
  assert.equal(await isOver(onASlowPhone), true);

  const endless = clock.sleep(Infinity);
  run(clock, 60_000);
  assert.equal(await isOver(endless), false);
  clock.wake();
  assert.equal(await isOver(endless), true);
});
