// Copies in what release 1.1.0 stored. The original stays, for the pages of that release that are still about.

import { result, transact } from "../database.js";
import { flags, newId, newProject, raiseFlag, write } from "./library.js";

/** @import { Folder } from "./types.js" */

/**
 * It kept one project under "own", and one under the id of each shared copy: the files as they were opened at
 * `[name, "files"]`, and the design as it was last edited at `[name, "edits"]`.
 * @template Result
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} ask
 */
const stored = (ask) => transact("diceworks", ["projects"], "readonly", (store) => result(ask(store)));

export async function migrate() {
  const keys = /** @type {[string, string][]} */ (await stored((store) => store.getAllKeys()));
  const done = await flags();
  for (const [name] of keys.filter(([, part]) => part === "edits")) {
    /** @type {{ stamp: number, design: string }} */
    const edits = await stored((store) => store.get([name, "edits"]));
    const flag = `copied ${name} ${edits.stamp}`;
    /** @type {Folder | undefined} */
    const folder = done.has(flag) ? undefined : await stored((store) => store.get([name, "files"]));
    if (!folder) continue;
    folder.files[folder.design] = edits.design;
    const known = { isEdited: true, sharedAt: name === "own" ? undefined : "" };
    // Its name is taken if an old page has gone on with it since it was first copied.
    for (const id of [name, newId()]) if (await write(newProject(folder, { ...known, id }))) break;
    await raiseFlag(flag);
  }
}
