// Opens the built page in Chromium, for the tests and the benchmark.
import { createRequire } from "node:module";

const require = createRequire(new URL("../.ci/", import.meta.url));

export const PAGE = new URL("../target/web/plylab.html", import.meta.url);
/** @type {string} */
export const AXE = require("axe-core").source;

/** @returns {Promise<import("../.ci/node_modules/puppeteer-core/lib/types.js").Browser>} */
export function launch() {
  // Chromium refuses to start its sandbox as root, which is who runs most CI containers.
  const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return require("puppeteer-core").launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args, pipe: true });
}
