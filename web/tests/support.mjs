// A page in Chromium, and the ways in which a person works it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { PAGE, launch } from "../browser.mjs";

const COMMAND = fileURLToPath(new URL("../../target/debug/plylab", import.meta.url));

export const plylab = (...words) => execFileSync(COMMAND, words, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });

/** The answers that a trace of the command gives to the questions of step-by-step practice. */
export function answersTo({ steps }) {
  const answers = [];
  steps.slice(1).forEach((next, index) => {
    const isAChild = next.action === "enter" || next.action === "leaf";
    if (isAChild && steps[index].action === "update") answers.push("n");
    if (next.action === "cutoff" && next.pruned.length > 0) answers.push("y");
    if (next.action === "enter") answers.push(`${next.alpha},${next.beta}`);
    if (next.action === "update") answers.push(String(next.value));
  });
  return answers;
}

export const browser = await launch();
after(() => browser.close());

export const PHONE = { width: 390, height: 700, hasTouch: true, isMobile: true };
export const PROJECTOR = { width: 1280, height: 720 };
export const onAPhone = (page) => page.setViewport(PHONE);

/** Runs `use` on the page at `hash`, in a browser that has stored nothing. It fails if the page throws or asks for anything but itself. */
export async function visit(hash, use, prepare = async () => {}) {
  const context = await browser.createBrowserContext();
  const faults = [];
  const open = async (at) => {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(PAGE.href) || faults.push(request.url()));
    await page.setViewport(PROJECTOR);
    await prepare(page);
    await page.goto(PAGE.href + at);
    await page.waitForSelector("main section");
    return person(page);
  };
  try {
    // The second argument opens the page in another tab of the same browser.
    await use(await open(hash), open);
  } finally {
    await context.close();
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
  const click = async (selector) => {
    // Puppeteer would take a control under the header to be in view.
    await page.$eval(selector, (control) => control.closest("header") ?? control.scrollIntoView({ block: "nearest" }));
    await page.click(selector);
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
    value: (selector) => page.$eval(selector, (field) => field.value),
    box: (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON()),
    async reload() {
      await page.reload();
      await page.waitForSelector("main section");
    },
    async chord(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys) await page.keyboard.up(key);
    },
    /** A finger goes from one point to another, after it has rested for so long. */
    async swipe(from, to, restMilliseconds = 0) {
      await page.touchscreen.touchStart(...from);
      await new Promise((resume) => setTimeout(resume, restMilliseconds));
      for (const share of [0.3, 0.6, 1]) await page.touchscreen.touchMove(...from.map((start, axis) => start + share * (to[axis] - start)));
      await page.touchscreen.touchEnd();
    },
    says: async (selector, pattern) => assert.match(await text(selector), pattern),
    hash: () => page.evaluate(() => decodeURIComponent(location.hash)),
    follow: (hash) => page.evaluate((to) => new Promise((done) => {
      addEventListener("hashchange", () => done(), { once: true });
      location.hash = to;
    }), hash),
    finished: () => page.waitForFunction(() => document.getElementById("status").textContent === "Finished.", { timeout: 120_000 }),
    // The same few verbs, done with a mouse and with a keyboard alone.
    mouse: {
      press: click,
      choose: (selector, value) => page.select(selector, value),
      fill: async (selector, typed) => {
        await click(selector);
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
