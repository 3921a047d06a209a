// Edits that the core has yet to take, noted in the browser so that a reload or a closed tab does not lose them.

/** @typedef {import("./types.js").Revise} Revise */

export class Unsaved {
  #prefix;
  #key;

  /** @param {string} project */
  constructor(project) {
    this.#prefix = `diceworks-unsaved ${project} `;
    this.#key = this.#prefix + Math.random();
  }

  /** @param {Revise[]} edits */
  note(edits) {
    const small = edits
      .filter(({ action }) => !("base64" in action))
      .map(({ revision, action }) => ({ revision, action }));
    attempt(() =>
      small.length > 0 ? localStorage.setItem(this.#key, JSON.stringify(small)) : localStorage.removeItem(this.#key),
    );
  }

  /** Takes over what earlier pages have left. @returns {Revise[]} */
  take() {
    const take = (/** @type {string} */ key) => {
      const json = localStorage.getItem(key);
      localStorage.removeItem(key);
      return JSON.parse(json ?? "[]");
    };
    return (
      attempt(() =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith(this.#prefix))
          .flatMap(take),
      ) ?? []
    );
  }
}

/** A browser may refuse all storage, and the page must still work. @template Result @param {() => Result} task */
function attempt(task) {
  try {
    return task();
  } catch {
    return undefined;
  }
}
