import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { OutOfReach } from "../../web/connection.js";
import { Store } from "../../web/store.js";

const stateAt = (revision) => ({ revision, key: revision, boards: [null, null, null], players: [2, 4] });
const edit = (name) => ({ kind: "edit", edits: [name] });
const draft = (name) => ({ path: ["side", 0, name], texts: [name], action: edit(name) });

/** A store, and a core that numbers its revisions and notes each change with the revision that it quotes. */
function open(project = "mine") {
  const core = { revision: 0, changes: [], keeps_places: true, isDown: false, moved: null };
  async function send({ kind, body }) {
    if (core.isDown) throw new OutOfReach({ message: "stopped", help: "" });
    if (kind === "open") return { kind, body: stateAt(`r${core.revision}`) };
    if (kind === "follow") return { kind, body: body.paths.map((path) => core.moved && path.with(1, core.moved)) };
    if (body.action.edits[0] === "bad") return { kind: "refused", body: { message: "no", help: "" } };
    core.changes.push(`${body.action.edits[0]} on ${body.revision}`);
    core.revision += 1;
    const state = stateAt(`r${core.revision}`);
    return { kind, body: { state, was_merged: false, successor: core.keeps_places ? state.revision : null } };
  }
  const store = new Store({ send, project, listen: (listener) => Object.assign(core, listener) }, stateAt("r0"), []);
  return { core, store };
}

beforeEach(() => {
  localStorage.clear();
  history.replaceState(null, "", "/");
});

test("an edit builds on the one before it, unless that has moved things", async () => {
  for (const [keeps_places, second] of [[true, "b on r1"], [false, "b on r0"]]) {
    const { core, store } = open();
    core.keeps_places = keeps_places;
    await Promise.all([store.act(edit("a")), store.act(edit("b"))]);
    assert.deepEqual(core.changes, ["a on r0", second]);
  }
});

test("typed text is shown until it is saved, and is saved before what follows it", async () => {
  const { core, store } = open();
  store.type(draft("a"));
  const done = store.act(edit("b"));
  assert.deepEqual(store.typedAt(["side", 0, "a"]), ["a"]);
  await done;
  store.type(draft("c"));
  await store.settled();
  assert.deepEqual([core.changes, store.drafts], [["a on r0", "b on r1", "c on r2"], []]);
});

test("a refusal is told, and the edits behind it do not wipe that away", async () => {
  const { store } = open();
  assert.deepEqual(await Promise.all([store.act(edit("bad")), store.act(edit("b"))]), [false, true]);
  assert.equal(store.message.notice.message, "no");
});

test("edits wait while the core is out of reach, and news of that goes when it is back", async () => {
  const { core, store } = open();
  const problem = { message: "stopped", help: "" };
  core.isDown = true;
  core.status({ text: "", stopped: true, problem });
  const made = Promise.all([store.act(edit("a")), store.act(edit("b"))]);
  store.say({ notice: problem, mood: "error" });
  await new Promise(setImmediate);
  assert.equal(store.waiting.length, 2);
  core.isDown = false;
  core.status({ text: "" });
  await made;
  assert.deepEqual([core.changes, store.message], [["a on r0", "b on r1"], null]);
});

test("the next page of the same project saves what this one could not, once", async () => {
  open().store.type(draft("a"));
  for (const [project, changes] of [["other", []], ["mine", ["a on r0"]], ["mine", []]]) {
    const { core, store } = open(project);
    await store.settled();
    assert.deepEqual(core.changes, changes);
  }
});

test("the view and the typing follow a side that another program has moved", async () => {
  const { core, store } = open();
  store.type(draft("a"));
  Object.assign(core, { revision: 7, moved: 2 });
  await core.changed();
  assert.deepEqual([store.side, store.draft.path], [2, ["side", 2, "a"]]);
  await store.settled();
  assert.deepEqual(core.changes, ["a on r0"]);
});
