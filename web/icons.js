// Line drawings on a grid of 20.

import { svg } from "./dom.js";

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  close: "m5 5 10 10M15 5 5 15",
  check: "m4 10.5 4 4 8-9",
  left: "M16 10H4m5-5-5 5 5 5",
  right: "M4 10h12m-5-5 5 5-5 5",
  up: "M10 16V4M5 9l5-5 5 5",
  down: "M10 4v12m-5-5 5 5 5-5",
  more: "m5 8 5 5 5-5",
  trash: "M3.5 5.5h13M8 5.5v-2h4v2M5.5 5.5l.7 11h7.6l.7-11M8.5 9v4.5m3-4.5v4.5",
  copy: "M7 7h10v10H7zM4 13H3V3h10v1",
  lock: "M4.5 9h11v8h-11zM7 9V6a3 3 0 0 1 6 0v3m-3 3v2",
  link: "M8.5 6H6a4 4 0 0 0 0 8h2.5m3-8H14a4 4 0 0 1 0 8h-2.5M7 10h6",
  page: "M5 2.5h6.5L15.5 6.5v11H5zM11 2.5V7h4.5M7.5 11h5.5m-5.5 3h5.5",
  download: "M10 3v10m-4-4 4 4 4-4M4 17h12",
  pencil: "m3.5 16.5.8-3.6L13.7 3.5l2.8 2.8-9.4 9.4zM12 5.3 14.7 8",
  tune: "M3 6h7m4 0h3M3 14h3m4 0h7M12 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4M8 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  history: "M3.2 8a7 7 0 1 1 .3 4.6M3 4v4h4m3-2v4.5l3 1.5",
  timer: "M5.5 3h9m-9 14h9M6.5 3c0 5 7 7 7 14m0-14c0 5-7 7-7 14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}

/** Where the pips of each face are, from -1 to 1. */
const PIPS = [
  "0,0",
  "-1,1 1,-1",
  "-1,1 0,0 1,-1",
  "-1,-1 1,-1 -1,1 1,1",
  "-1,-1 1,-1 0,0 -1,1 1,1",
  "-1,-1 1,-1 -1,0 1,0 -1,1 1,1",
];

export const FACES = PIPS.map((_, index) => index + 1);

/** @param {number} face */
export function pips(face) {
  const centers = (PIPS[face - 1] ?? "").split(" ").map((pip) => pip.split(","));
  const circles = centers.map(([cx, cy]) => svg("circle", { cx, cy, r: 0.36 }));
  return svg("svg", { class: "pips", viewBox: "-1.9 -1.9 3.8 3.8", "aria-hidden": true }, circles);
}

export function logo() {
  const die = svg("svg", { x: -10, y: -10, width: 20, height: 20 }, pips(5));
  return svg(
    "svg",
    { class: "logo", viewBox: "-20 -20 40 40", "aria-hidden": true },
    svg("circle", { class: "teeth", r: 17 }),
    svg("circle", { class: "wheel", r: 15.5 }),
    svg("g", { transform: "rotate(-12)" }, svg("rect", { x: -9, y: -9, width: 18, height: 18, rx: 3.5 }), die),
  );
}
