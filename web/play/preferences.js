// How this person likes to play. It is remembered where the browser allows that.

const KEY = "diceworks-play";

export const preferences = {
  lights: true,
  unhurried: false,
  sound: true,
  taught: false,
  bots: 2,
  strategy: /** @type {string | null} */ (null),
  speed: "gentle",
  head_start: /** @type {string | null} */ (null),
};

try {
  Object.assign(preferences, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
} catch {
  // Without storage, the defaults stand.
}

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // The choice still holds until the page is closed.
  }
}
