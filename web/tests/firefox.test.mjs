// All three tabs in Firefox 115, which is near the oldest browser that the manual promises. `.ci/install` installs it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { PAGE } from "../browser.mjs";

const program = (path) => fileURLToPath(new URL(`../../target/firefox/bin/${path}`, import.meta.url));
/** WebDriver's characters for two keys. */
const [ENTER, RIGHT] = ["\uE007", "\uE014"];

// Puppeteer needs a newer Firefox, so this speaks WebDriver itself.
const driver = spawn(program("geckodriver"), ["--port", "0", "--websocket-port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
const [, port] = /:(\d+)\s/.exec(String(await once(driver.stdout, "data")));
driver.stdout.resume();
let session = `http://127.0.0.1:${port}/session`;

async function command(path, details, method = "POST") {
  const reply = await fetch(session + path, { method, headers: { "Content-Type": "application/json" }, body: details && JSON.stringify(details) });
  const { value } = await reply.json();
  assert.ok(reply.ok, value?.message);
  return value;
}

after(() => command("", undefined, "DELETE").finally(() => driver.kill()));
const options = { binary: program("FirefoxApp/firefox"), args: ["-headless", "--width=1280", "--height=800"] };
const { sessionId } = await command("", { capabilities: { alwaysMatch: { "moz:firefoxOptions": options, timeouts: { implicit: 60_000 } } } });
session += `/${sessionId}`;

const element = async (value) => `/element/${Object.values(await command("/element", { using: "css selector", value }))[0]}`;
const click = async (selector) => command(`${await element(selector)}/click`, {});
const type = async (selector, text) => command(`${await element(selector)}/value`, { text });
const says = async (selector, pattern) => assert.match(await command(`${await element(selector)}/text`, undefined, "GET"), pattern);

test("each tab works in Firefox", async () => {
  await command("/url", { url: `${PAGE.href}#lesson?tree=aima` });
  await click("#cut");
  await says("#said", /Cutoff at C/);
  await click("#set-example [value=wikipedia]");
  await type("#set-example", RIGHT);
  await says("#said", /Step 2 of \d+\. Leaves examined: 0 of 14/);
  const width = await command("/execute/sync", { script: "return document.querySelector('#figure svg').clientWidth", args: [] });
  assert.ok(width > 600 && width < 1280, `the tree is ${width} pixels wide`);

  await click("#tab-practice");
  await type("#reply", `-inf,inf${ENTER}`);
  await says("#verdict", /Right/);
  await type("#set-level", RIGHT);
  await says("#question", /^Question 2 of/);

  await command("/url", { url: `${PAGE.href}#lab?depth=1..4&trials=20` });
  await element("#stop:disabled");
  await says("#table", /10,000.*199/s);
  await says("#error", /^$/);
});
