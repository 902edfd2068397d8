// The built page in real Chromium. It needs `web/build` and `cargo build` first.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { AXE, PAGE, launch } from "../browser.mjs";
import { plylab, visit } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

/** The answers that a trace of the command gives to the questions of step-by-step practice. */
function answersTo({ steps }) {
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

for (const hands of ["mouse", "keyboard"]) {
  test(`a lesson is stepped and edited by ${hands}`, () => visit(browser, "", async (user) => {
    const { press, choose, fill, pick } = user[hands];
    await press("#forward");
    await press("#cut");
    await user.says("#said", /Cutoff at C.*Step 14 of 27/);
    await user.says("#code .here", /v <= alpha/);
    assert.equal(await user.downloaded(() => press("#download")), plylab("trace", "aima", "--step", "14", "--format", "svg"));
    await pick.call(user[hands], 12);
    await press("#left");
    await press("#left");
    await user.says("#said", /Whole search: 5 leaves \(b\^d = 9; minimal tree 5\)/);
    await fill("#set-leaf", "9");
    await press("#add");
    await choose("#set-kind", "min");
    await user.says("#text", /^max\[min\[3,12,8\],min\[2,4,6\],min\[min\[9\],14,5\]\]$/);
    await press("#remove");
    await user.says("#said", /A returns 5/);
    await fill("#text", "max(chance(8,9), chance(2,7))");
    await press("#read");
    await press("summary");
    await fill("#set-leaf-range", "0..10");
    await press("#cut");
    await user.says("#said", /at most 1 \+ 1\/2 \* 10 = 6/);
  }));

  test(`each kind of practice is solved by ${hands}`, () => visit(browser, "#practice?branching=2&depth=2&seed=7", async (user) => {
    const { press, choose, fill, pick } = user[hands];
    const traced = JSON.parse(plylab("trace", "-b", "2", "-d", "2", "--seed", "7", "--format", "json"));
    for (const answer of answersTo(traced)) {
      if (answer !== "y" && answer !== "n") await fill("#reply", answer);
      await press({ y: "#yes", n: "#no" }[answer] ?? "#send");
      await user.says("#verdict", /^Right/);
    }
    await user.says("#form", /Quiz over/);
    const solved = await user.text("#progress");

    await user.follow("#practice?mode=end&tree=aima");
    await fill("#set-value", "3");
    await press("#prune-7");
    await press("#check");
    await user.says("#verdict", /^Wrong.*first wrong step is step 14/);
    await fill("#set-value", "3.0");
    await press("#prune-8");
    await press("#form summary");
    await fill("#set-returns-5", "<=2");
    await fill("#set-window-9", "3,5");
    await press("#check");
    await user.says("#verdict", /^Right/);
    await choose("#set-mode", "puzzle");
    await choose("#set-level", "medium");
    await user.says("#verdict", /The best one examines 7/);

    // Of four leaves, the better pair must come first, and the other pair's lower leaf before its higher.
    await user.follow("#practice?mode=puzzle&branching=2&depth=2&seed=7");
    const pairs = JSON.parse(traced.tree);
    const worse = Math.min(...pairs[0]) < Math.min(...pairs[1]) ? 0 : 1;
    const moves = [worse === 0 && 1, pairs[worse][0] > pairs[worse][1] && 5].filter(Boolean);
    for (const node of moves) {
      await pick.call(user[hands], node);
      await press("#right");
    }
    await user.says("#verdict", /^Solved: 3 leaves/);
    assert.notEqual(await user.text("#progress"), solved);
    await user.page.evaluate(() => localStorage.clear());
  }));

  test(`the lab is changed and downloaded by ${hands}`, () => visit(browser, "#lab?depth=1..3&trials=20", async (user) => {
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
  visit(browser, "#lab?depth=3,4&trials=20&order=random,killer", async (user) => {
    await user.finished();
    await user.says("#notes", /nothing to learn/);
    await user.mouse.press("#remedy");
    await user.finished();
    await user.says("#notes", /^killer needs 0\.[5-7]\d+ times/);
    assert.match(user.page.url(), /model=correlated/);
  }));

test("siblings are dragged by mouse and by touch", () => visit(browser, "#lesson?tree=[[1,2],[3,4]]", async (user) => {
  const { mouse, touchscreen } = user.page;
  await mouse.move(...(await user.centre(1)));
  await mouse.down();
  await mouse.move(...(await user.centre(4)), { steps: 3 });
  await mouse.up();
  assert.match(await user.hash(), /tree=\[\[3,4\],\[1,2\]\]/);
  await touchscreen.touchStart(...(await user.centre(2)));
  await touchscreen.touchMove(...(await user.centre(3)));
  await touchscreen.touchEnd();
  assert.match(await user.hash(), /tree=\[\[4,3\],\[1,2\]\]/);
}, (page) => page.setViewport({ width: 375, height: 667, hasTouch: true })));

test("a retyped tree keeps its conventions, and refused text does not linger", () => visit(browser, "#lesson?root=min&node=2", async (user) => {
  await user.mouse.fill("#set-leaf", "x\n");
  await user.says("#error", /not a number/);
  await user.mouse.press("#forward");
  assert.equal(await user.page.$eval("#set-leaf", (field) => field.value), "3");
  await user.mouse.fill("#text", "[1,2]");
  await user.mouse.press("#read");
  await user.says("#said", /Enter A \(MIN\)/);
}));

test("it works in a sandboxed frame", async () => {
  const page = await browser.newPage();
  await page.setContent("<iframe sandbox=allow-scripts width=800 height=500></iframe>");
  await page.$eval("iframe", (frame, html) => new Promise((done) => Object.assign(frame, { onload: () => done(), srcdoc: html })), readFileSync(PAGE, "utf8"));
  const frame = await (await page.$("iframe")).contentFrame();
  await frame.waitForSelector("#figure");
  await frame.click("#tab-practice");
  await frame.type("#reply", "-inf,inf\n");
  assert.equal(await frame.$eval("#verdict", (verdict) => verdict.textContent), "Right.");
  await page.close();
});

test("a mistake is told under which convention it would be right", () =>
  visit(browser, "#practice?tree=[[5],[5,1]]&answers=-inf,inf;5;5;n;5,inf;5;n", (user) => user.says("#verdict", /^Wrong.*\(On a tie: search\)/)));

test("the CSV is the command's, byte for byte, for each game and for MCTS", () => visit(browser, "", async (user) => {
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

test("every built-in scenario is within the page's limits, and a change cancels the work", () => visit(browser, "#lab", async (user) => {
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

test("a link restores its state, and Back returns to it", () => visit(browser, "#lesson?tree=wikipedia&ties=search&step=12", async (user) => {
  const stored = JSON.parse(plylab("trace", "wikipedia", "--ties", "search", "--format", "json")).steps[11].text;
  // The JSON names a leaf without the sign that people are shown.
  const sentence = stored.replace("leaf ", "leaf #");
  assert.equal(await user.text(".sentence"), sentence);
  await user.mouse.press("#tab-practice");
  await user.page.goBack();
  await user.page.waitForSelector("#said");
  assert.equal(await user.text(".sentence"), sentence);
  await user.mouse.pick(3);
  await user.mouse.press("#add");
  const edited = await user.text("main");
  await user.page.reload();
  await user.page.waitForSelector("#said");
  assert.equal(await user.text("main"), edited);
}));

test("a bad tree or link shows its cause and keeps the last good state", () => visit(browser, "#lesson?tree=pi&step=9", async (user) => {
  const links = {
    "#lesson?tree=[[1,2]": /unclosed/,
    "#lesson?tree=aima&step=99": /Step/,
    "#lesson?tree=aima&tie=search": /not a convention/,
    "#lesson?tree=aima&tree=pi": /twice/,
    "#lesson?branching=1000&depth=1000": /at most 400 nodes/,
    [`#lesson?tree=${"[".repeat(9000)}`]: /nested deeper/,
    [`#lesson?tree=${"1,".repeat(20000)}`]: /at most 20000 characters/,
    "#practice?mode=puzzle&moves=0-99999": /Moves/,
    "#practice?mode=puzzle&root=min": /usual conventions/,
    "#lab?trials=1e8": /at most 20000 trials/,
    "#lab?full=on": /not for the page/,
    "#lab?scenario=deepening&table-mb=4096": /at most 64 MB/,
    "#lab?branching=2..99&depth=1..5": /at most 400 cells/,
    "#lab?scenario=mine.toml": /No scenario/,
    "#nowhere": /not a tab/,
  };
  for (const [link, cause] of Object.entries(links)) {
    await user.follow(link);
    await user.says("#error", cause);
    await user.says("#said", /Step 9 of/);
  }
  await user.follow("#lesson?tree=pi&step=9");
  await user.says("#error", /^$/);
  await user.mouse.fill("#text", "[1,,2]");
  await user.mouse.press("#read");
  await user.says("#error", /column 4/);
  assert.deepEqual([await user.hash(), await user.page.$eval("#text", (field) => field.value)], ["#lesson?tree=pi&step=9", "[1,,2]"]);
}));

test("text from a link stays text", () => visit(browser, "", async (user) => {
  const markup = encodeURIComponent("</textarea></style>'><i>x</i>");
  for (const link of [`lesson?tree=["${markup}"=[1,2],3]&node=1`, `practice?mode=end&tree=["${markup}"=[1,2],3]&value=${markup}`, `lab?order=${markup}`]) {
    await user.follow(`#${link}`);
    assert.equal(await user.page.$("i"), null);
    await user.says("body > :is(header:has(#error:not(:empty)), main)", /<i>x<\/i>/);
  }
}));

test("a failed worker gives a message, and blocked storage stops nothing", () => visit(browser, "#lab", async (user) => {
  await user.page.waitForSelector("#error:not(:empty)");
  await user.says("#error", /A worker failed.*out of luck/);
  await user.follow("#practice?tree=[1]&answers=1");
  await user.says("#progress", /since this page was opened: 1/);
}, (page) => page.evaluateOnNewDocument(() => {
  const Real = Worker;
  window.Worker = function () { return new Real(URL.createObjectURL(new Blob(["throw new Error('out of luck')"]))); };
  Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
})));

test("nothing is off the screen, and axe-core finds nothing serious", async () => {
  const links = ["lesson?tree=wikipedia&step=41&node=2", "practice?branching=3&depth=3&answers=1,2", "practice?mode=end&value=1&checked=on", "practice?mode=puzzle", "lab?depth=1..4&trials=9"];
  for (const [width, height, scheme] of [[375, 667, "dark"], [1920, 1080, "light"]]) {
    await visit(browser, "", async (user) => {
      await user.page.evaluate(AXE);
      for (const link of links) {
        await user.follow(`#${link}`);
        const faults = await user.page.evaluate(async () => {
          document.querySelector("details")?.setAttribute("open", "");
          const beyond = (selector, isBeyond) => Array.from(document.querySelectorAll(selector)).filter((part) => isBeyond(part.getBoundingClientRect())).map((part) => part.outerHTML.slice(0, 80));
          const { violations } = await window.axe.run();
          return [
            ...beyond("body, button, select, input, p, td, svg", (box) => box.left < 0 || box.right > innerWidth),
            ...beyond(".shape, #forward, .sentence, #code .here", (box) => box.bottom > innerHeight),
            ...violations.filter(({ impact }) => impact === "serious" || impact === "critical").map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          ];
        });
        assert.deepEqual(faults, [], `${link} at ${width}`);
      }
    }, (page) => Promise.all([page.setViewport({ width, height }), page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }])]));
  }
});

test("the page is at most 2 MB", () => assert.ok(statSync(PAGE).size <= 2e6));
