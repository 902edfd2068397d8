// Links, history and frames in Chromium.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { PAGE } from "../browser.mjs";
import { browser, plylab, visit } from "./support.mjs";

test("a link restores its state, and Back returns to it", () => visit("#lesson?tree=wikipedia&ties=search&step=12", async (user) => {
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

test("a bad link stays in its own tab with its address, and the last good state is kept", () => visit("#lesson?tree=pi&step=9", async (user) => {
  const links = {
    "#lesson?tree=[[1,2]": /unclosed/,
    "#lesson?tree=aima&step=99": /Step/,
    "#lesson?tree=aima&tie=search": /not a convention/,
    "#lesson?tree=aima&tree=pi": /twice/,
    "#lesson?branching=1000&depth=1000": /at most 400 nodes/,
    [`#lesson?tree=${"[".repeat(9000)}`]: /nested deeper/,
    [`#lesson?tree=${"1,".repeat(20000)}`]: /at most 20000 characters/,
    "#practice?mode=puzzle&moves=0-99999": /Moves/,
    "#practice?mode=puzzle&algorithm=minimax": /no puzzle/,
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
    assert.equal(await user.hash(), link);
    const current = await user.page.$$eval("nav [aria-current=true]", (tabs) => tabs.map((tab) => tab.value));
    assert.deepEqual(current, link.match(/(?<=^#)\w+(?=\?)/)?.slice() ?? []);
  }
  await user.mouse.press("#tab-lesson");
  await user.says("#said", /Step 9 of/);
  await user.says("#error", /^$/);
  await user.mouse.fill("#text", "[1,,2]");
  await user.mouse.press("#read");
  await user.says("#error", /column 4/);
  assert.deepEqual([await user.hash(), await user.page.$eval("#text", (field) => field.value)], ["#lesson?tree=pi&step=9", "[1,,2]"]);
}));

test("a bad link is corrected on the page", () => visit("#practice?tree=[[1,2],[3&ties=search", async (user) => {
  await user.mouse.fill("#link-0", "[[1,2],[3]]\n");
  assert.deepEqual([await user.hash(), await user.text("#error")], ["#practice?tree=[[1,2],[3]]&ties=search", ""]);
}));

test("the address catches up after a limit on history", () => visit("#lesson?tree=aima", async (user) => {
  await user.page.evaluate(() => (window.isLimited = true));
  await user.mouse.choose("#set-example", "pi");
  for (let presses = 0; presses < 5; presses++) await user.page.keyboard.press("ArrowRight");
  assert.equal(await user.hash(), "#lesson?tree=aima");
  await user.page.evaluate(() => (window.isLimited = false));
  await user.page.waitForFunction(() => location.hash === "#lesson?tree=pi&step=6");
  await user.page.goBack();
  assert.equal(await user.hash(), "#lesson?tree=aima");
}, (page) => page.evaluateOnNewDocument(() => {
  // This is what WebKit does after 100 changes in 10 seconds.
  for (const name of ["pushState", "replaceState"]) {
    const change = history[name].bind(history);
    history[name] = (...details) => {
      if (window.isLimited) throw new DOMException("too often", "SecurityError");
      change(...details);
    };
  }
})));

test("after a trap, the page goes on where it was", () => visit("#practice?tree=aima&answers=-inf,inf", async (user) => {
  await user.page.evaluate(() => {
    const { encode } = TextEncoder.prototype;
    TextEncoder.prototype.encode = () => {
      TextEncoder.prototype.encode = encode;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await user.mouse.press("#next");
  await user.page.waitForSelector("#error:not(:empty)");
  await user.mouse.fill("#reply", "3\n");
  await user.says("#question", /^Question 3 of/);
}));

test("text from a link stays text", () => visit("", async (user) => {
  const markup = encodeURIComponent("</textarea></style>'><i>x</i>");
  for (const link of [`lesson?tree=["${markup}"=[1,2],3]&node=1`, `practice?mode=end&tree=["${markup}"=[1,2],3]&value=${markup}`, `lab?order=${markup}`]) {
    await user.follow(`#${link}`);
    assert.equal(await user.page.$("i"), null);
    await user.says("main", /<i>x<\/i>/);
  }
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

test("the page is at most 2.5 MB", () => assert.ok(statSync(PAGE).size <= 2.5e6));
