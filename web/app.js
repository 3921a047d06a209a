// The shell: a header, messages, and either the editor or a game.

import { noticeOf } from "./connection.js";
import { noticeBox } from "./controls.js";
import { h, patch } from "./dom.js";
import { mountEdit } from "./edit/view.js";
import { Header } from "./header.js";
import { banners, toast } from "./messages.js";
import { Pictures } from "./pictures.js";
import { mountPlay } from "./play/view.js";
import { Store } from "./store.js";

/** @import { Connection } from "./connection.js" */
/** @import { State } from "./types.js" */

/**
 * @typedef {"edit" | "play"} Route
 * @typedef {{ leave(): void, changed(): void }} View
 *
 * @typedef {object} Shell What a game may use.
 * @property {Connection} connection
 * @property {() => State} state
 * @property {() => number} side
 * @property {() => number} players
 * @property {(side: number) => Promise<string>} picture The address of a board's picture.
 * @property {() => void} edit Goes back to the editor.
 * @property {(text: string) => void} announce Tells a screen reader.
 */

/** The colors of the design that the page takes on. Its own stay, so that it is always legible. */
const DICE_COLORS = ["red", "green", "blue", "yellow"];

/** @param {Connection} connection @param {{ view?: Route }} [options] */
export async function start(connection, { view = "edit" } = {}) {
  try {
    run(await Store.open(connection), view);
  } catch (error) {
    document.body.replaceChildren(noticeBox(noticeOf(error), "error"));
  }
}

/** @param {Store} store @param {Route} home */
function run(store, home) {
  const pictures = new Pictures(store);
  const header = new Header(store);
  const bar = h("header", { class: "bar" });
  const news = h("div", { class: "banners", role: "alert" });
  const toasts = h("div", { class: "toasts", role: "alert" });
  const announcer = h("div", { class: "visually-hidden", "aria-live": "polite" });
  let main = h("main");
  document.body.replaceChildren(bar, news, main, toasts, announcer);

  /** @type {Shell} */
  const shell = {
    connection: store.connection,
    state: () => store.state,
    side: () => store.side,
    players: () => store.players,
    picture: async (side) => (await pictures.get({ board: side })).address,
    edit: () => location.assign("#edit"),
    announce: (text) => announcer.replaceChildren(text),
  };

  /** @type {{ route: Route, view: View, state: State } | undefined} */
  let shown;
  function render() {
    const { state } = store;
    const route = location.hash === "#play" ? "play" : location.hash === "#edit" ? "edit" : home;
    document.title = `${state.title} · diceworks`;
    document.body.dataset.route = route;
    for (const color of DICE_COLORS)
      document.documentElement.style.setProperty(`--${color}`, state.palette[color] ?? "");
    patch(bar, header.render(route));
    patch(news, banners(store));
    patch(toasts, toast(store));
    if (shown?.route !== route) {
      shown?.view.leave();
      const fresh = h("main");
      main.replaceWith(fresh);
      main = fresh;
      shown = { route, state, view: route === "play" ? mountPlay(main, shell) : mountEdit(main, store, pictures) };
    } else if (shown.state !== state) {
      shown.state = state;
      shown.view.changed();
    }
  }
  store.subscribe(render);
  store.onStatus = render;
  addEventListener("hashchange", render);
  render();
}
