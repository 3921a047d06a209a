// Runs one copy of the core. Its first message is the compiled module, and the rest are requests.

/** @typedef {{memory: WebAssembly.Memory, diceworks_reserve(length: number): number, diceworks_answer(unixTime: number): void}} Exports */

/** @type {Exports} */
let core;

/** @param {WebAssembly.Module} module */
function instantiate(module) {
  /** @type {Record<string, Record<string, Function>>} */
  const imports = {};
  // The crates inside declare imports for features that the core never uses.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] = () => {
      throw new Error(`the core called ${name}`);
    };
  }
  const post = (/** @type {number} */ address, /** @type {number} */ length) => {
    const bytes = new Uint8Array(core.memory.buffer, address >>> 0, length);
    postMessage(JSON.parse(new TextDecoder().decode(bytes)));
  };
  const instance = new WebAssembly.Instance(module, { ...imports, diceworks: { post } });
  return /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
}

addEventListener("message", ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    core = instantiate(data);
    return;
  }
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const address = core.diceworks_reserve(bytes.length) >>> 0;
  new Uint8Array(core.memory.buffer, address, bytes.length).set(bytes);
  core.diceworks_answer(Date.now() / 1000);
});
