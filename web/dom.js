// Makes elements, and brings the page up to date with them. A string is only ever text.

/**
 * @typedef {Node | string | number | false | null | undefined | Child[]} ChildValue
 * @typedef {ChildValue} Child
 *
 * Attributes, except: `onclick` and the like are listeners, `style` is an object, `value` and
 * `checked` set a control, and `key` tells `patch` which element is which.
 * @typedef {Record<string, unknown> | null} Props
 */

/** @type {WeakMap<EventTarget, Record<string, unknown>>} */
const propsOf = new WeakMap();
/** @type {WeakMap<Node, { inputs: unknown[], make: () => Child }>} */
const recipeOf = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function h(tag, props, ...children) {
  return fill(document.createElement(tag), props ?? {}, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function svg(tag, props, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props ?? {}, children);
}

/** The class names that are not false. @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Record<string, unknown>} props
 * @param {Child[]} children
 */
function fill(element, props, children) {
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(props)) {
    if (value === null || value === undefined || name.startsWith("on") || name === "key") continue;
    if (name === "style") {
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(dashed(property), setting);
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  adopt(element, props);
  return element;
}

/** @param {string} name */
function dashed(name) {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined) return [];
  return [child instanceof Node ? child : new Text(String(child))];
}

/** Takes on the props that are not attributes. @param {Element} element @param {Record<string, unknown>} props */
function adopt(element, props) {
  const earlier = propsOf.get(element);
  propsOf.set(element, props);
  for (const name of Object.keys(props)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  }
  if (element instanceof HTMLInputElement && "checked" in props) element.checked = Boolean(props.checked);
  if ("value" in props && "value" in element && props.value !== undefined && element.value !== String(props.value)) {
    // What is being typed stays, unless it is the old value untouched.
    const hasFocus = element === document.activeElement;
    if (hasFocus && earlier && element.value !== String(earlier.value) && props.value === earlier.value) return;
    element.value = String(props.value);
    // The next key must replace a value that the user did not type, and not add to it.
    if (hasFocus && element instanceof HTMLInputElement) element.select();
  }
}

/** @param {Event} event */
function dispatch(event) {
  const listener = event.currentTarget && propsOf.get(event.currentTarget)?.[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}

/**
 * A `div` for `patch`, whose children are made again only when one of `inputs` is another value.
 * @param {Props} props
 * @param {unknown[]} inputs
 * @param {() => Child} make
 */
export function cached(props, inputs, make) {
  const element = h("div", { ...props, "data-cached": true });
  recipeOf.set(element, { inputs, make });
  return element;
}

/**
 * Makes the children of `parent` like these, keeping the elements that it can, and so their focus and scroll.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const spare = Map.groupBy([...parent.childNodes], identity);
  const pairs = nodes(children).map((fresh) => ({ fresh, kept: spare.get(identity(fresh))?.shift() }));
  for (const unused of [...spare.values()].flat()) unused.remove();
  pairs.forEach(({ fresh, kept }, index) => {
    const place = parent.childNodes[index] ?? null;
    if (place !== kept) parent.insertBefore(kept ?? fresh, place);
    if (kept) update(kept, fresh);
    else if (fresh instanceof Element) [fresh, ...fresh.querySelectorAll("[data-cached]")].forEach(makeCached);
  });
}

/** @param {Element} element */
function makeCached(element) {
  const recipe = recipeOf.get(element);
  if (recipe) patch(element, recipe.make());
}

/** @param {Node} node */
function identity(node) {
  const props = propsOf.get(node);
  return `${node.nodeName} ${props?.key ?? props?.id ?? ""}`;
}

/** @param {Node} kept @param {Node} fresh */
function update(kept, fresh) {
  if (!(kept instanceof HTMLElement || kept instanceof SVGElement) || !(fresh instanceof Element)) {
    if (kept.nodeValue !== fresh.nodeValue) kept.nodeValue = fresh.nodeValue;
    return;
  }
  const props = propsOf.get(fresh) ?? {};
  for (const name of new Set([...kept.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // Whether a <details> is open is the reader's choice, unless a prop says.
    if (value === kept.getAttribute(name) || (name === "open" && !("open" in props))) continue;
    if (name === "value" && kept instanceof HTMLInputElement && "value" in props) continue;
    if (name === "style") kept.style.cssText = value ?? "";
    else if (value === null) kept.removeAttribute(name);
    else kept.setAttribute(name, value);
  }
  const [recipe, earlier] = [recipeOf.get(fresh), recipeOf.get(kept)];
  if (!recipe) {
    patch(kept, ...fresh.childNodes);
  } else if (recipe.inputs.some((input, index) => input !== earlier?.inputs[index])) {
    recipeOf.set(kept, recipe);
    makeCached(kept);
  }
  adopt(kept, props);
}
