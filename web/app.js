// The shell: a header, messages, and the editor, the Notebook or a game.

import { noticeOf } from "./connection.js";
import { ignoreSecondClicks, noticeBox } from "./controls.js";
import { h, patch } from "./dom.js";
import { Editor } from "./edit/editor.js";
import { mountEdit } from "./edit/view.js";
import { Header, ROUTES } from "./header.js";
import { banners, toast } from "./messages.js";
import { mountNotebook } from "./notebook/view.js";
import { Pictures } from "./pictures.js";
import { mountPlay } from "./play/view.js";
import { Store } from "./store.js";

/** @import { Connection } from "./connection.js" */
/** @import { State } from "./types.js" */

/**
 * @typedef {"edit" | "notebook" | "play"} Route
 * @typedef {{ leave(): void, changed(): void }} View
 *
 * @typedef {object} Shell What a game may use.
 * @property {Connection} connection
 * @property {() => State} state
 * @property {() => string} project The same for the same project, across reloads and restarts.
 * @property {() => number} side
 */

/** The colors of the design that the page takes on. Its own stay, so that it is always legible. */
const DICE_COLORS = ["red", "green", "blue", "yellow"];

/** @param {Connection} connection @param {{ view?: Route }} [options] */
export async function start(connection, { view = "edit" } = {}) {
  try {
    const store = await Store.open(connection);
    run(store, view);
    return store;
  } catch (error) {
    document.body.replaceChildren(noticeBox(noticeOf(error), "error"));
    return undefined;
  }
}

// Or the browser would leave the page, to show a file that was dropped beside its place.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

/** @param {Store} store @param {Route} home */
function run(store, home) {
  // It outlives a visit to another view, and so does a search that it has begun.
  const editor = new Editor(store, new Pictures(store));
  const header = new Header(store, () => {
    const isShown = editor.panel === "history" && shown?.route === "edit";
    location.assign("#edit");
    editor.set(isShown ? { panel: "balance" } : { panel: "history", selected: null, focusNext: ".history button" });
  });
  const bar = h("header", { class: "bar" });
  const news = h("div", { class: "banners", role: "alert" });
  const toasts = h("div", { class: "toasts", role: "alert" });
  let main = h("main");
  document.body.replaceChildren(bar, news, main, toasts);

  /** @type {Shell} */
  const shell = {
    connection: store.connection,
    state: () => store.state,
    project: () => store.project,
    side: () => store.side,
  };

  const views = {
    edit: () => mountEdit(main, editor),
    notebook: () => mountNotebook(main, store),
    play: () => mountPlay(main, shell),
  };
  /** @type {{ route: Route, view: View, state: State } | undefined} */
  let shown;
  function render() {
    const { state } = store;
    const route = Object.hasOwn(ROUTES, location.hash.slice(1)) ? /** @type {Route} */ (location.hash.slice(1)) : home;
    document.title = `${state.title} · diceworks`;
    document.body.dataset.route = route;
    for (const color of DICE_COLORS)
      document.documentElement.style.setProperty(`--${color}`, state.palette[color] ?? "");
    patch(bar, header.render(route));
    patch(news, banners(store));
    patch(toasts, toast(store));
    if (shown?.route !== route) {
      store.enter();
      shown?.view.leave();
      const fresh = h("main");
      main.replaceWith(fresh);
      main = fresh;
      shown = { route, state, view: views[route]() };
    } else if (shown.state !== state) {
      shown.state = state;
      shown.view.changed();
    }
  }
  store.subscribe(render);
  store.onStatus = render;
  addEventListener("hashchange", render);
  addEventListener("pagehide", () => store.enter());
  document.addEventListener("visibilitychange", () => store.enter());
  ignoreSecondClicks();
  render();
}
