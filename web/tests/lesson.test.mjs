// The Lesson tab in Chromium. These tests need `web/build` and `cargo build` first.
import assert from "node:assert/strict";
import { test } from "node:test";
import { onAPhone, plylab, visit } from "./support.mjs";

for (const hands of ["mouse", "keyboard"]) {
  test(`a lesson is stepped and edited by ${hands}`, () => visit("", async (user) => {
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
    await press("#last");
    await user.says("#said", /A returns 5/);
    await fill("#text", "max(chance(8,9), chance(2,7))");
    await press("#read");
    await press("summary");
    await fill("#set-leaf-range", "0..10");
    await press("#cut");
    await user.says("#said", /at most 1 \+ 1\/2 \* 10 = 6/);
  }));
}

test("a retyped tree keeps its conventions, and refused text does not linger", () => visit("#lesson?root=min&node=2", async (user) => {
  await user.mouse.fill("#set-leaf", "x\n");
  await user.says("#error", /not a number/);
  await user.mouse.press("#forward");
  assert.equal(await user.page.$eval("#set-leaf", (field) => field.value), "3");
  await user.mouse.fill("#text", "[1,2]");
  await user.mouse.press("#read");
  await user.says("#said", /Enter A \(MIN\)/);
}));

test("a dragged node keeps its letter, and Ctrl-Z puts it back", () => visit("#lesson?tree=[[1,2],[3,4]]", async (user) => {
  const { mouse } = user.page;
  await mouse.move(...(await user.centre(1)));
  await mouse.down();
  await mouse.move(...(await user.centre(4)), { steps: 3 });
  await mouse.up();
  const moved = '"A"=["C"=[3,4],"B"=[1,2]]';
  assert.equal(await user.text("#text"), moved);
  await user.chord("Control", "z");
  assert.equal(await user.text("#text"), "[[1,2],[3,4]]");
  await user.chord("Control", "Shift", "Z");
  assert.equal(await user.text("#text"), moved);
  await user.mouse.pick(2);
  await user.page.keyboard.type("7\n");
  await user.says("#text", /"C"=\[7,4\]/);
  await user.chord("Control", "z");
  assert.equal(await user.text("#text"), moved);
}));

test("a finger drags leaves and inner nodes of a tree that fits", () => visit("#lesson?tree=[[1,2],[3,4]]", async (user) => {
  await user.swipe(await user.centre(2), await user.centre(3));
  await user.says("#text", /\[\[2,1\],\[3,4\]\]/);
  await user.swipe(await user.centre(1), await user.centre(4));
  await user.says("#text", /"C"=\[3,4\],"B"=\[2,1\]/);
}, onAPhone));

test("a swipe pans a wide tree, and a node that is held is dragged", () => visit("#lesson?branching=3&depth=3&step=4", async (user) => {
  const [tree, scrolled] = [await user.text("#text"), () => user.page.$eval("#figure", (figure) => figure.scrollLeft)];
  await user.page.$eval("#figure", (figure) => figure.scrollTo(0, 0));
  await user.swipe(await user.centre(2), await user.centre(6), 600);
  assert.equal(await scrolled(), 0);
  await user.says("#text", /"B"=\["F"=.*"E"=/);
  await user.mouse.press("#undo");
  await user.swipe(await user.centre(9), await user.centre(3));
  assert.ok((await scrolled()) > 50);
  assert.equal(await user.text("#text"), tree);
}, onAPhone));

test("a double click on Remove removes one node", () => visit("#lesson?tree=[[1,2,3],[4,5]]&node=2", async (user) => {
  await user.page.click("#remove", { count: 2 });
  await user.mouse.press("#remove");
  assert.equal(await user.text("#text"), "[[2,3],[4,5]]");
}));

test("typed text outlives a tap on the tree and a reload", () => visit("#lesson?tree=aima&node=2", async (user) => {
  await user.mouse.fill("#text", "[[1,");
  await user.mouse.fill("#set-leaf", "7");
  await user.page.evaluate(() => scrollTo(0, 0));
  await user.page.touchscreen.tap(...(await user.centre(3)));
  assert.match(await user.hash(), /node=3&tree=\[\[7,12,8\]/);
  await user.mouse.press("#undo");
  await user.reload();
  assert.equal(await user.value("#text"), "[[1,");
}, onAPhone));

test("step keys work after a menu, a clicker works anywhere, and typing is left alone", () => visit("", async (user) => {
  const { keyboard } = user.page;
  await user.keyboard.choose("#set-example", "wikipedia");
  for (const key of ["ArrowRight", "PageDown", "PageDown", "ArrowLeft"]) await keyboard.press(key);
  assert.equal(await user.hash(), "#lesson?tree=wikipedia&step=3");
  await user.mouse.fill("#text", "cpf");
  for (const key of ["ArrowLeft", "Home", "PageDown"]) await keyboard.press(key);
  assert.deepEqual([await user.hash(), await user.value("#text")], ["#lesson?tree=wikipedia&step=4", "cpf"]);
  await user.mouse.press("#tab-practice");
  await user.page.focus("#set-level");
  await keyboard.press("ArrowRight");
  assert.equal(await user.value("#set-level"), "easy");
}));

test("the next example leads to an unknown, a probability, a static value and a seed", () => visit("", async (user) => {
  const seen = [];
  do {
    await user.says("#look-for", /^[A-Z].{40,}\.$/);
    seen.push(await user.text("main"));
    await user.page.keyboard.press("e");
  } while ((await user.hash()) !== "#lesson?tree=aima");
  for (const sign of [/\?=2/, /3\/4/, /B@3/, /Seed/]) assert.match(seen.join(), sign);
  await user.says("#keys", /Page Down.*Ctrl-Z/);
}));

test("Copy link copies the address, or shows it if the browser refuses", () => visit("#lesson?tree=[1,2]&step=2", async (user) => {
  await user.page.evaluate(() => (navigator.clipboard.writeText = async (link) => (window.copied = link)));
  await user.mouse.press("#copy");
  assert.match(await user.page.evaluate(() => window.copied), /plylab.html#lesson\?tree=%5B1,2%5D&step=2$/);
  await user.says("#copy", /Copied/);
  await user.page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("no"))));
  await user.mouse.press("#copy");
  await user.says("#note", /#lesson\?tree=%5B1,2%5D&step=2$/);
}));
