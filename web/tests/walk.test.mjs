// A seeded walk of clicks, keys, Back and reload never crashes, and ends where a fresh visit does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROJECTOR, visit } from "./support.mjs";

const SEEDS = Number(process.env.WALKS ?? 6);
const STEPS = 70;
const KEYS = ["ArrowRight", "ArrowLeft", "PageDown", "Home", "End", "c", "y", "n", "f", "Enter", "Escape", "Tab", "ArrowDown"];
const TEXTS = ["3", "-inf,inf", "?", "x", "", "1/2", "2..3", "[[1,2],[3,4]]", "max(chance(1,2),3)", "killer", "99999"];
const STARTS = ["#lesson?tree=aima", "#practice?mode=end&tree=aima", "#lab?depth=1..3&trials=5", "#lesson?tree=killer"];

/** Park and Miller's generator. It gives one of the items at each call. */
function chooser(seed) {
  let state = seed * 7919;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

async function oneOf(user, selector, choose) {
  const parts = await user.page.$$(selector);
  const shown = await user.page.$$eval(selector, (all) => all.map((part) => part.checkVisibility()));
  const part = choose(parts.filter((_, place) => shown[place]));
  await part?.evaluate((own) => own.scrollIntoView({ block: "center", inline: "center" }));
  return part;
}

const DEEDS = [
  ...Array(4).fill(async (user, choose) => (await oneOf(user, "button:enabled:not(#play, #download), summary, [type=checkbox]", choose))?.click({ count: choose([1, 1, 2]) })),
  ...Array(2).fill(async (user, choose) => (await oneOf(user, "#figure .shape, [data-cell]", choose))?.click()),
  ...Array(2).fill((user, choose) => user.page.keyboard.press(choose(KEYS))),
  ...Array(2).fill(async (user, choose) => {
    const field = await oneOf(user, "input:not([type]), textarea", choose);
    await field?.click({ count: 3 });
    await field?.type(choose(TEXTS) + choose(["", "\n"]));
  }),
  ...Array(2).fill(async (user, choose) => {
    const menu = await oneOf(user, "select", choose);
    await menu?.select(choose(await menu.evaluate((own) => Array.from(own.options, (option) => option.value))));
  }),
  (user, choose) => user.chord("Control", choose(["z", "y"])),
  // The first entry of the history is the blank page before this one.
  (user) => user.page.evaluate(() => window.navigation.currentEntry.index > 0 && window.navigation.back().finished.then(() => new Promise(setTimeout))),
  (user, choose) => choose([true, false, false]) && user.reload(),
];

/** What the page shows, apart from the notice and from what depends on earlier visits. */
const shown = (user) => user.page.evaluate(() => {
  const main = document.querySelector("main").cloneNode(true);
  for (const part of main.querySelectorAll("#notice, #progress, #set-level, #work, #further")) part.remove();
  for (const details of main.querySelectorAll("details")) details.open = false;
  const chosen = Array.from(document.querySelectorAll("select, [type=checkbox]"), (control) => control.checked ?? control.value);
  return [...main.innerHTML.split("\n").map((line) => line.replace(/<[^>]*>/g, (tag) => tag.split(/[ >]/).sort().join())), ...chosen];
});

for (let seed = 1; seed <= SEEDS; seed++) {
  const prepare = async (page) => {
    await page.setViewport(seed % 2 ? PROJECTOR : PHONE);
    // With no results coming in, the lab too depends on its address alone.
    await page.evaluateOnNewDocument(() => (window.Worker = class { postMessage() {} terminate() {} }));
  };
  test(`walk ${seed}`, () => visit(STARTS[seed % STARTS.length], async (user) => {
    const choose = chooser(seed);
    for (let step = 0; step < STEPS; step++) {
      await choose(DEEDS)(user, choose);
      assert.doesNotMatch(await user.text("#error"), /start again:/, `step ${step} at ${await user.hash()}`);
    }
    const [hash, walked] = [await user.page.evaluate(() => location.hash), await shown(user)];
    await visit(hash, async (fresh) => assert.deepEqual(walked, await shown(fresh), hash), prepare);
  }, prepare));
}
