// The Lab tab in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { plylab, visit } from "./support.mjs";

for (const hands of ["mouse", "keyboard"]) {
  test(`the lab is changed and downloaded by ${hands}`, () => visit("#lab?depth=1..3&trials=20", async (user) => {
    if (hands === "mouse") {
      await user.mouse.press("#set-accuracy");
      await user.mouse.press("#set-branching");
    } else {
      for (const slider of ["#set-branching", "#set-accuracy"]) {
        await user.tabTo(slider);
        await user.page.keyboard.press("ArrowRight");
      }
    }
    await user.finished();
    const command = await user.text("#settings code");
    assert.match(command, /-b (?!10 )\d+/);
    await user.says("#race", /Perfect order/);
    assert.equal(await user.downloaded(() => user[hands].press("#download")), plylab(...command.split(" ").slice(1), "--format", "csv"));
  }));
}

test("a killer with nothing to learn is explained, and one button mends it", () =>
  visit("#lab?depth=3,4&trials=20&order=random,killer", async (user) => {
    await user.finished();
    await user.says("#notes", /nothing to learn/);
    await user.mouse.press("#remedy");
    await user.finished();
    await user.says("#notes", /^killer needs 0\.[5-7]\d+ times/);
    assert.match(user.page.url(), /model=correlated/);
  }));

test("the CSV is the command's, byte for byte, for each game and for MCTS", () => visit("", async (user) => {
  const runs = [
    "branching-10 depth=1..6&seed=18446744073709551615",
    "heuristics depth=4&trials=10",
    "branching-10 depth=5&budget=12000&order=random",
    "connect4-columns limit=20",
    "chess-ladder depth=2&limit=6",
    "widening-500 trials=4",
  ];
  for (const [scenario, settings] of runs.map((run) => run.split(" "))) {
    await user.follow(`#lab?scenario=${scenario}&${settings}`);
    await user.says("#error", /^$/);
    await user.finished();
    const flags = settings.split("&").map((setting) => `--${setting}`);
    assert.equal(await user.downloaded(() => user.mouse.press("#download")), plylab("run", scenario, ...flags, "--format", "csv"), scenario);
  }
}));

test("every built-in scenario is within the page's limits, and a change cancels the work", () => visit("#lab", async (user) => {
  const names = await user.page.$$eval("#set-scenario option", (options) => options.map((option) => option.value));
  assert.ok(names.length > 30);
  for (const name of names) {
    await user.mouse.choose("#set-scenario", name);
    assert.deepEqual([await user.hash(), await user.text("#error")], [`#lab?scenario=${name}`, ""]);
  }
  assert.ok(await user.page.evaluate(() => window.alive > 0));
  await user.mouse.press("#tab-lesson");
  assert.equal(await user.page.evaluate(() => window.alive), 0);
}, (page) => page.evaluateOnNewDocument(() => {
  // These workers never answer, so nothing but a cancel can end them.
  window.alive = 0;
  window.Worker = class {
    constructor() { window.alive++; }
    postMessage() {}
    terminate() { window.alive--; }
  };
})));

test("a failed worker gives a message, and blocked storage stops nothing", () => visit("#lab", async (user) => {
  await user.page.waitForSelector("#error:not(:empty)");
  await user.says("#error", /A worker failed.*out of luck/);
  await user.follow("#practice?tree=[1]&answers=1");
  await user.says("#progress", /since this page was opened: 1/);
}, (page) => page.evaluateOnNewDocument(() => {
  const Real = Worker;
  window.Worker = function () { return new Real(URL.createObjectURL(new Blob(["throw new Error('out of luck')"]))); };
  Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
})));

test("orderings, the model and the arrangement are changed on screen", () => visit("#lab?depth=2..4&trials=20", async (user) => {
  await user.says("#set-scenario :checked", /^Alpha-beta at branching factor 10$/);
  await user.says("#heading", /How many leaves does the order of moves save\?/);
  await user.mouse.fill("#ordering", "killer\n");
  await user.mouse.press("#remove-0");
  await user.mouse.choose("#set-model", "correlated");
  await user.mouse.choose("#set-down", "search");
  await user.mouse.choose("#set-show", "ratio");
  await user.finished();
  await user.says("#table", /^Search ?depth 2.*Random order baseline.*killer 0\.\d+/);
  await user.says("#meanings", /Ratio The count divided by the baseline's/);
  await user.mouse.press("#table tr:last-child td");
  await user.mouse.press("#make-baseline");
  await user.says("#about-table", /correlated trees.*Baseline: killer\./);
  assert.equal(await user.value("#ordering"), "");
}));

test("shares and PV figures are shown, and Depth keeps the rows", () => visit("#lab?scenario=shapley&trials=20&depth=4..5", async (user) => {
  const rows = () => user.page.$$eval("#table tbody th", (headings) => headings.map((heading) => heading.textContent));
  await user.page.focus("#set-depth");
  for (const key of ["Home", ...Array(4).fill("ArrowRight")]) await user.page.keyboard.press(key);
  await user.finished();
  assert.deepEqual(await rows(), ["4", "5"]);
  await user.says("#table", /hash.*killer.*history.*\d\.\d%/);
  await user.follow("#lab?scenario=hash-move&depth=3&limit=4");
  await user.finished();
  await user.says("#table", /At PV/);
}));

test("Stop keeps what is done, and Go on does each trial once", () => visit("#lab?scenario=chess-orders&depth=2&limit=4", async (user) => {
  const letThrough = async (count, status) => {
    await user.page.evaluate((more) => window.letThrough(more), count);
    await user.page.waitForFunction((text) => document.getElementById("status").textContent.includes(text), {}, status);
  };
  await letThrough(6, " 6 of 12 trials");
  await user.mouse.press("#stop");
  await user.says("#status", /^Stopped\. 1 of 3 cells and 6 of 12 trials/);
  assert.equal(await user.value("#done"), 0.5);
  await user.says("#table", /\d,?\d\d.*…/);
  await user.mouse.press("#resume");
  await letThrough(6, "Finished.");
}, (page) => page.evaluateOnNewDocument(() => {
  // A worker gets a task only when the test allows it.
  let [allowed, held] = [0, []];
  window.letThrough = (more) => {
    for (allowed += more; allowed > 0 && held.length > 0; allowed--) held.shift().post();
  };
  window.Worker = class extends Worker {
    postMessage(message) {
      held.push({ worker: this, post: () => super.postMessage(message) });
      window.letThrough(0);
    }
    terminate() {
      held = held.filter(({ worker }) => worker !== this);
      super.terminate();
    }
  };
})));

test("a link's work pauses by itself, but not after Go on", () => visit("#lab", async (user) => {
  await user.page.waitForSelector("#resume");
  await user.says("#status", /^Paused after 2 minutes/);
  await user.mouse.press("#resume");
  await user.page.evaluate(() => new Promise((resume) => setTimeout(resume, 200)));
  await user.says("#status", /^Searching/);
}, (page) => page.evaluateOnNewDocument(() => {
  const wait = window.setTimeout;
  window.setTimeout = (then, milliseconds) => wait(then, milliseconds > 60_000 ? 20 : milliseconds);
  window.Worker = class { postMessage() {} terminate() {} };
})));
