// Talks to the WebAssembly module. `web/build` joins these scripts into one.
/* exported connect, compile */
"use strict";

/**
 * Starts the module. A worker is given this function's text, so it must use nothing outside it.
 * @param {WebAssembly.Module} module
 * @returns {Promise<(request: string) => string>} What answers a request.
 */
async function connect(module) {
  // Some dependencies declare imports for wasm-bindgen, though nothing here ever calls them.
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = () => {
      throw new Error(`${name} was called`);
    };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const buffer = /** @type {(length: number) => number} */ (exports.plylab_buffer);
  const answer = /** @type {() => number} */ (exports.plylab_answer);
  /** @type {(length: number) => Uint8Array} */
  const view = (length) => {
    // This may grow the memory, so it comes before the memory is looked at.
    const start = buffer(length);
    return new Uint8Array(memory.buffer, start, length);
  };
  return (request) => {
    const bytes = new TextEncoder().encode(request);
    view(bytes.length).set(bytes);
    return new TextDecoder().decode(view(answer()));
  };
}

/**
 * @param {string} packed The module, compressed and in Base64.
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
