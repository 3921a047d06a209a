// Keeps the page up to date. The watch holds each request until it has something newer, and then
// sends the whole page, of which only the differences are put in.

const RETRY_MILLISECONDS = 500;

let request = new AbortController();

/**
 * New addresses for pictures that are out of sight. Reading one would hold up those in sight.
 * @type {Map<Element, string>}
 */
const postponed = new Map();

/** @param {Element} element */
function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

async function finishPictures() {
  if (postponed.size === 0) return;
  await Promise.allSettled([...document.images].filter(isInSight).map((image) => image.decode()));
  // The second frame begins when the first has been drawn.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  for (const [image, address] of postponed) image.setAttribute("src", address);
  postponed.clear();
}

/**
 * Changing nodes in place keeps the scroll position, the focus, and an old picture until the new one is ready.
 * @param {ChildNode} shown
 * @param {ChildNode} fresh
 */
function patch(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  const areElements = shown instanceof Element && fresh instanceof Element;
  if (!areElements || shown.tagName !== fresh.tagName || shown.id !== fresh.id) {
    shown.replaceWith(fresh);
    return;
  }
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // What is unfolded is the reader's choice.
    if (name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else if (name === "src" && !isInSight(shown)) postponed.set(shown, value);
    else shown.setAttribute(name, value);
  }
  const [old, wanted] = [[...shown.childNodes], [...fresh.childNodes]];
  for (const [index, node] of old.entries()) {
    const replacement = wanted[index];
    if (replacement) patch(node, replacement);
    else node.remove();
  }
  shown.append(...wanted.slice(old.length));
}

/**
 * @param {string} seen The version to wait past, or "" for the page as it is now.
 * @returns {Promise<string>} The version now shown, or "" if none arrived.
 */
async function refresh(seen) {
  request = new AbortController();
  const { signal } = request;
  const query = new URLSearchParams(location.search);
  query.set("after", seen);
  try {
    const response = await fetch(`/?${query}`, { signal, cache: "no-store" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const version = page.body.dataset.version;
    if (!version) throw new Error("another program has taken the port");
    document.title = page.title;
    patch(document.body, page.body);
    await finishPictures();
    return signal.aborted ? "" : version;
  } catch {
    if (signal.aborted) return "";
    document.body.classList.add("offline");
    await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    return "";
  }
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest(".switch a");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  history.replaceState(null, "", link.href);
  request.abort();
});

// A browser allows a site only six connections, so tabs that are out of sight give theirs up.
document.addEventListener("visibilitychange", () => request.abort());

async function follow() {
  let seen = document.body.dataset.version ?? "";
  for (;;) {
    if (document.hidden)
      await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    seen = await refresh(seen);
  }
}

void follow();
