// Lessons and practice on games.
import assert from "node:assert/strict";
import { test } from "node:test";
import { plylab, visit } from "./support.mjs";

test("a killer is made, shown and used, in the command's words", () => visit("#lesson?tree=killer", async (user) => {
  const { steps } = JSON.parse(plylab("trace", "killer", "--format", "json"));
  await user.says("#memory", /Nothing yet/);
  await user.page.keyboard.press("c");
  assert.equal(await user.text("#said .sentence"), steps[21].text);
  assert.equal(await user.text("#memory mark"), "7");
  await user.page.keyboard.press("s");
  await user.page.keyboard.press("r");
  assert.match(await user.hash(), /moves=2/);
  await user.mouse.press("#take-back");
  await user.mouse.press("#move-0");
  assert.match(await user.hash(), /moves=1/);
}));

test("a move and its reason are chosen with two clicks", () => visit("#practice?mode=next", async (user) => {
  await user.mouse.press("#choose-1");
  await user.mouse.press("#because-listed");
  await user.says("#verdict", /Right/);
  await user.reload();
  await user.says("#question", /Question 2 of/);
}));

test("playouts go on and back by keys, and their counts are typed", () => visit("#lesson?tree=aima&algorithm=mcts", async (user) => {
  await user.page.keyboard.press("c");
  await user.page.keyboard.down("Shift");
  await user.page.keyboard.press("S");
  await user.page.keyboard.up("Shift");
  await user.says("#said", /Playouts: 99 of/);
  await user.page.keyboard.press("ArrowRight");
  await user.says("#memory mark", /0.5\*sqrt\(ln\(100\)/);
  await user.mouse.press("#practise");
  await user.page.type("#reply", "7 0.5\n");
  await user.says("#verdict", /so n = 1 and Q =/);
}));
