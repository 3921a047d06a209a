// Keeps each game in the browser's storage, from its first roll until the player ends it.

import { result, transact } from "../database.js";

/** @import { GameRecord } from "./types.js" */

/**
 * @typedef {object} KeptGame
 * @property {string} project
 * @property {number} id
 * @property {string} designKey That of the editor's state when the game was set.
 * @property {GameRecord} record
 */

const DATABASE = "diceworks-games";
/** A design is written once, apart from the moves, since it may hold large pictures. */
const STORES = ["games", "designs"];
const TABS_GAME = "diceworks-game";

/** This tab's game of each project, which outlasts a visit to Edit even without storage. @type {Map<string, KeptGame>} */
const inMemory = new Map();

/** This tab's own game, or else the one that was last played. @param {string} project @returns {Promise<KeptGame | undefined>} */
export async function keptGame(project) {
  const stored = () =>
    transact(DATABASE, STORES, "readonly", async (games, designs) => {
      const all = await result(games.getAll(IDBKeyRange.bound([project], [project, []])));
      const own = all.find(({ id }) => String(id) === sessionStorage.getItem(TABS_GAME));
      const game = own ?? all.sort((a, b) => b.time - a.time)[0];
      return game && { ...game, record: { ...game.record, design: await result(designs.get([project, game.id])) } };
    });
  return inMemory.get(project) ?? stored().catch(() => undefined);
}

/** Tells whether it would now survive a reload. @param {KeptGame} game */
export function keep(game) {
  const { design, ...record } = game.record;
  const key = [game.project, game.id];
  inMemory.set(game.project, game);
  const writing = transact(DATABASE, STORES, "readwrite", async (games, designs) => {
    games.put({ ...game, record, time: Date.now() }, key);
    sessionStorage.setItem(TABS_GAME, String(game.id));
    if ((await result(designs.count(key))) === 0) designs.put(design, key);
    return true;
  });
  return writing.catch(() => false);
}

/** @param {KeptGame} game */
export function forget({ project, id }) {
  inMemory.delete(project);
  // What could not be stored need not be removed.
  const remove = (/** @type {IDBObjectStore[]} */ ...stores) => stores.map((store) => store.delete([project, id]));
  transact(DATABASE, STORES, "readwrite", remove).catch(() => {});
}
