// The Notebook: the versions on one side, and two of them compared on the other.

import { h, patch } from "../dom.js";
import { comparison } from "./comparison.js";
import { Notebook } from "./notebook.js";
import { versionList } from "./versions.js";

/** @import { View } from "../app.js" */
/** @import { Store } from "../store.js" */

/** @param {HTMLElement} main @param {Store} store @returns {View} */
export function mountNotebook(main, store) {
  const notebook = new Notebook(store);
  const render = () => {
    notebook.follow();
    patch(
      main,
      h("div", { id: "versions" }, versionList(notebook)),
      h("div", { id: "comparison" }, comparison(notebook)),
    );
  };
  main.classList.add("notebook");
  const unsubscribe = store.subscribe(render);
  const readAgain = () => notebook.readAgain();
  addEventListener("focus", readAgain);
  render();
  return {
    changed() {},
    leave() {
      unsubscribe();
      removeEventListener("focus", readAgain);
      notebook.stop();
    },
  };
}
