// The Practice tab in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answersTo, onAPhone, plylab, visit } from "./support.mjs";

for (const hands of ["mouse", "keyboard"]) {
  test(`each kind of practice is solved by ${hands}`, () => visit("#practice?branching=2&depth=2&seed=7", async (user) => {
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
    await press("#each-node summary");
    await fill("#set-returns-5", "<=2");
    await fill("#set-window-9", "3,5");
    await press("#check");
    await user.says("#verdict", /^Right/);
    await choose("#set-mode", "puzzle");
    await choose("#set-level", "medium");
    await user.says("#verdict", /The best one examines 7/);

    // Of four leaves, the better pair must come first, and the other pair's lower leaf before its higher.
    await user.follow("#practice?mode=puzzle&tree=[[5,1],[4,3]]");
    for (const node of [1, 5]) {
      await user.says("#verdict", /^This order examines 4 leaves/);
      await pick.call(user[hands], node);
      await press("#right");
    }
    await user.says("#verdict", /^Solved: 3 leaves/);
    assert.notEqual(await user.text("#progress"), solved);
  }));
}

test("a mistake is told under which convention it would be right", () =>
  visit("#practice?tree=[[5],[5,1]]&answers=-inf,inf;5;5;n;5,inf;5;n", (user) => user.says("#verdict", /^Wrong.*\(On a tie: search\)/)));

const traced = (...flags) => answersTo(JSON.parse(plylab("trace", ...flags, "--format", "json")));

/** Answers by keyboard alone, as the focus follows the questions. */
async function type(user, answers) {
  await user.page.focus("#reply");
  for (const answer of answers) await user.page.keyboard.type(["y", "n"].includes(answer) ? answer : `${answer}\n`);
}

test("a student who opens the page tomorrow is where she stopped", () => visit("#practice", async (today, open) => {
  await type(today, traced("-b", "3", "-d", "2"));
  await today.says("#progress", /in this browser: 1\. ✓/);
  await today.mouse.choose("#set-level", "hard");
  await type(today, traced("-b", "3", "-d", "3").slice(0, 25));
  await today.page.close();
  const tomorrow = await open("");
  await tomorrow.says("#question", /^Question 26 of/);
  await tomorrow.says("#set-level", /easy \(1 solved\)/);
}));

test("two tabs of one browser keep each other's progress", () => visit("#practice?tree=[1]", async (one, open) => {
  const other = await open("#practice?tree=[2]");
  await type(other, ["2"]);
  await one.page.bringToFront();
  await type(one, ["1"]);
  await one.says("#progress", /in this browser: 2/);
}));

test("text on the sheet outlives a tap on the tree, a reload and Back", () => visit("#practice?tree=aima", async (user) => {
  await user.mouse.choose("#set-mode", "end");
  await user.mouse.fill("#set-value", "3 ");
  await user.page.evaluate(() => scrollTo(0, 0));
  await user.page.touchscreen.tap(...(await user.centre(7)));
  await user.mouse.press("#each-node summary");
  await user.mouse.fill("#set-window-5", "3, 2");
  await user.reload();
  assert.deepEqual([await user.value("#set-value"), await user.value("#set-window-5")], ["3 ", "3, 2"]);
  await user.mouse.fill("#set-value", "31");
  await user.page.goBack();
  await user.page.waitForSelector("#question");
  assert.deepEqual([await user.hash(), await user.text("#error")], ["#practice?tree=aima", ""]);
  await user.page.goForward();
  await user.page.waitForSelector("#check");
  assert.deepEqual([await user.value("#set-value"), await user.page.$eval("#prune-7", (box) => box.checked)], ["31", true]);
}, onAPhone));

test("a half-typed answer stays with its own question, and infinity takes one tap", () => visit("#practice?tree=aima", async (user) => {
  await user.page.tap("#reply-high");
  await user.page.touchscreen.tap(...(await user.centre(1)));
  await user.reload();
  await user.page.tap("#reply-low");
  assert.equal(await user.value("#reply"), "-∞,∞");
  await user.page.tap("#send");
  await user.says("#verdict", /^Right/);
  assert.equal(await user.value("#reply"), "");
}, onAPhone));

test("right and wrong look different, a double click answers once, and the end lists the slips", () => visit("#practice?tree=[[5],[4,9]]", async (user) => {
  const look = () => user.page.$eval("#verdict p", (verdict) => [getComputedStyle(verdict).backgroundColor, getComputedStyle(verdict, "::before").content]);
  await type(user, ["-inf,inf", "5"]);
  const right = await look();
  await user.mouse.fill("#reply", "6");
  await user.page.click("#send", { count: 2 });
  assert.ok((await look()).every((part, place) => part !== right[place]));
  await user.says("#question", /^Question 4 of/);
  await type(user, ["n", "5,inf", "4", "n", "5"]);
  await user.says("#slips", /^A \(MAX\).*You said 6\..*Does it cut off now\? You said no\./);
  await user.mouse.press("#skip");
  await user.says("#question", /^Question 1 of/);
}));
