// As much of a browser as the page's modules need.

import { Window } from "happy-dom";

const window = new Window({ url: "http://localhost/" });
const names = ["document", "location", "history", "localStorage", "Node", "Text", "Element", "SVGElement"];
for (const name of [...names, "HTMLElement", "HTMLInputElement"]) {
  Object.defineProperty(globalThis, name, { value: window[name] });
}

// Node has it from version 21.
Map.groupBy ??= (items, key) => items.reduce((map, it) => map.set(key(it), [...(map.get(key(it)) ?? []), it]), new Map());
