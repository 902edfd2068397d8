// A page in Chromium, and the ways in which a person works it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { PAGE } from "../browser.mjs";

const COMMAND = fileURLToPath(new URL("../../target/debug/plylab", import.meta.url));

export const plylab = (...words) => execFileSync(COMMAND, words, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });

/** Runs `use` on the page at `hash`, and fails if the page throws or asks for anything but itself. */
export async function visit(browser, hash, use, prepare = async () => {}) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(PAGE.href) || faults.push(request.url()));
  await page.setViewport({ width: 1280, height: 720 });
  await prepare(page);
  await page.goto(PAGE.href + hash);
  await page.waitForSelector("main section");
  try {
    await use(person(page));
  } finally {
    await page.close();
  }
  assert.deepEqual(faults, []);
}

function person(page) {
  const text = (selector) => page.$eval(selector, (element) => element.textContent.replace(/\s+/g, " ").trim());
  const centre = async (node) => {
    const box = await (await page.$(`#figure g:nth-of-type(${node + 1}) .shape`)).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const tabTo = async (selector) => {
    for (let presses = 0; presses < 200; presses++) {
      if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      await page.keyboard.press("Tab");
    }
    assert.fail(`Tab never reaches ${selector}`);
  };
  const overtype = async (typed) => {
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.type(typed);
  };
  return {
    page,
    text,
    centre,
    tabTo,
    says: async (selector, pattern) => assert.match(await text(selector), pattern),
    hash: () => page.evaluate(() => decodeURIComponent(location.hash)),
    follow: (hash) => page.evaluate((to) => new Promise((done) => {
      addEventListener("hashchange", () => done(), { once: true });
      location.hash = to;
    }), hash),
    finished: () => page.waitForFunction(() => document.getElementById("status").textContent === "Finished.", { timeout: 120_000 }),
    // The same few verbs, done with a mouse and with a keyboard alone.
    mouse: {
      press: (selector) => page.click(selector),
      choose: (selector, value) => page.select(selector, value),
      fill: async (selector, typed) => {
        await page.click(selector);
        await overtype(typed);
      },
      pick: async (node) => page.mouse.click(...(await centre(node))),
    },
    keyboard: {
      press: async (selector) => {
        await tabTo(selector);
        await page.keyboard.press("Space");
      },
      async choose(selector, value) {
        await tabTo(selector);
        const places = (menu, wanted) => Array.from(menu.options).findIndex((option) => option.value === wanted) - menu.selectedIndex;
        for (let left; (left = await page.$eval(selector, places, value)) !== 0; ) await page.keyboard.press(left > 0 ? "ArrowDown" : "ArrowUp");
      },
      fill: async (selector, typed) => {
        await tabTo(selector);
        await overtype(typed);
      },
      pick(node) {
        return this.choose("#set-node", String(node));
      },
    },
    /** The content of the file that `press` makes the page offer. */
    async downloaded(press) {
      await page.evaluate(() => {
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => create((window.offered = blob));
        HTMLAnchorElement.prototype.click = () => {};
      });
      await press();
      return page.evaluate(() => window.offered.text());
    },
  };
}
