// The page can be read on a phone and on a projector, and holds still.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AXE } from "../browser.mjs";
import { PHONE, PROJECTOR, answersTo, onAPhone, plylab, visit } from "./support.mjs";

const LINKS = [
  "lesson?branching=3&depth=3&step=41&node=2",
  "lesson?tree=pi&step=end",
  "lesson?tree=[[3,12,8],[?,4,6],[14,5,2]]&step=end",
  "lesson?tree=expectimax&leaf-range=0..10&step=13",
  "lesson?tree=killer&step=22",
  "lesson?game=connect4&depth=4&order=natural,hash+history&step=300",
  "lesson?game=chess&depth=2&order=hash+killer+history&step=200",
  "lesson?tree=uct&step=40",
  "practice?mode=next",
  "practice?mode=playouts",
  "practice?branching=3&depth=3&answers=1,2",
  "practice?mode=end&branching=3&depth=3&value=1&checked=on",
  "practice?mode=puzzle",
  "lab?depth=1..4&trials=9",
  "lab?scenario=heuristics&depth=4&trials=9",
  "lab?scenario=shapley&branching=3,4&depth=3,4&trials=9&chart=heat",
  "lab?scenario=heuristics&depth=7&trials=9&order=random,perfect",
  "lab?scenario=hash-move&depth=2,3&limit=2",
  "lesson?tree=[[1,2]",
];

/** Runs in the page, and names each part that cannot be read. */
async function unreadable(leastPixels) {
  for (const details of document.querySelectorAll("details")) details.open = true;
  const all = (selector) => Array.from(document.querySelectorAll(selector)).filter((part) => part.getClientRects().length > 0);
  const sticksOut = (part, frame) => {
    const [box, room] = [part, frame].map((own) => own.getBoundingClientRect());
    return box.left < room.left - 1 || box.right > room.right + 1;
  };
  const pixels = (text) => parseFloat(getComputedStyle(text).fontSize) * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b);
  const clips = (part) => getComputedStyle(part).overflowY !== "visible" && (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
  const kinds = {
    "too small": all("svg text").filter((text) => pixels(text) < leastPixels),
    "off its drawing": all("svg text").filter((text) => text.textContent.trim() && sticksOut(text, text.ownerSVGElement)),
    "off the screen": all("button, select, input, p, td, pre, figure, #figure").filter((part) => sticksOut(part, document.body)),
    "in a scroller": all("main :is(section, aside, div, p, pre):not(#figure, figure *)").filter(clips),
  };
  const { violations } = await window.axe.run();
  return [
    ...Object.entries(kinds).flatMap(([kind, parts]) => parts.map((part) => `${kind}: ${part.outerHTML.slice(0, 200)}`)),
    ...violations.filter(({ impact }) => impact === "serious" || impact === "critical").map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  ];
}

for (const [screen, scheme, leastPixels] of [[PHONE, "dark", 11], [PROJECTOR, "light", 16]]) {
  test(`everything can be read at ${screen.width} pixels`, () => visit("", async (user) => {
    await user.page.evaluate(AXE);
    for (const link of LINKS) {
      await user.follow(`#${link}`);
      if (link.startsWith("lab")) await user.finished();
      assert.deepEqual(await user.page.evaluate(unreadable, leastPixels), [], link);
    }
  }, (page) => Promise.all([page.setViewport(screen), page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }])])));
}

test("a wide tree uses the height, follows the search, and leaves a moved view alone", () => visit("#lesson?branching=3&depth=3", async (user) => {
  const isFollowed = async () => {
    const [node, frame] = [await user.box("#figure .here .shape"), await user.box("#figure")];
    return node.left >= frame.left && node.right <= frame.right;
  };
  assert.ok((await user.box("#figure svg")).height > 0.9 * (await user.box("#figure")).height);
  assert.equal(await user.page.$eval("#figure", (figure) => getComputedStyle(figure, "::after").content), '"›"');
  const buttons = await user.box("#forward");
  for (let step = 0; step < 45; step++) {
    await user.page.keyboard.press("PageDown");
    assert.ok(await isFollowed());
    assert.deepEqual(await user.box("#forward"), buttons);
  }
  await user.page.$eval("#figure", (figure) => figure.scrollTo(0, 0));
  for (let step = 0; step < 3; step++) await user.page.keyboard.press("PageDown");
  assert.equal(await user.page.$eval("#figure", (figure) => figure.scrollLeft), 0);
  await user.page.$eval("#figure .here .shape", (node) => node.scrollIntoView({ block: "nearest", inline: "center" }));
  await user.mouse.press("#first");
  assert.ok(await isFollowed());
}, onAPhone));

test("with the panel folded, 27 leaves and their sentence fit a projector", () => visit("#lesson?branching=3&depth=3&step=21", async (user) => {
  await user.page.keyboard.press("f");
  await user.reload();
  assert.ok(await user.page.$eval("#figure", (figure) => figure.scrollWidth <= figure.clientWidth && figure.scrollHeight <= figure.clientHeight));
  assert.ok((await user.box("#said")).bottom <= PROJECTOR.height);
  await user.mouse.press("#fold");
  assert.ok((await user.box("aside")).width > 300);
}));

for (const screen of [PHONE, PROJECTOR]) {
  test(`the answer's buttons hold still and each verdict is in view at ${screen.width} pixels`, () => visit("#practice?tree=aima", async (user) => {
    const isInView = async () => (await user.box("#verdict p")).bottom <= screen.height;
    const row = () => user.page.$eval("#send, #yes", (button) => Math.round(button.getBoundingClientRect().top + scrollY));
    const top = await row();
    for (const answer of answersTo(JSON.parse(plylab("trace", "aima", "--format", "json")))) {
      assert.equal(await row(), top);
      if (["y", "n"].includes(answer)) await user.mouse.press(answer === "y" ? "#no" : "#yes");
      else await user.mouse.fill("#reply", answer.includes(",") ? "0,1\n" : "0\n");
      assert.ok(await isInView());
    }
    await user.follow("#practice?mode=end&branching=3&depth=3&value=1");
    await user.mouse.press("#check");
    assert.ok(await isInView());
  }, (page) => page.setViewport(screen)));
}

test("a control stays under the finger while the results above it change", () => visit("#lab?depth=1..2&trials=9", async (user) => {
  await user.finished();
  await user.page.focus("#set-depth");
  const { top } = await user.box("#set-depth");
  for (const key of ["ArrowRight", "ArrowRight", "Home"]) {
    await user.page.keyboard.press(key);
    await user.finished();
    assert.ok(Math.abs((await user.box("#set-depth")).top - top) <= 2);
  }
}, onAPhone));

test("an error is in view, covers nothing, and can be closed", () => visit("", async (user) => {
  for (const close of [() => user.mouse.press("#close"), () => user.page.keyboard.press("Escape")]) {
    await user.mouse.fill("#text", "[1,,2]");
    await user.mouse.press("#read");
    const notice = await user.box("#notice");
    assert.ok(notice.top >= (await user.box("#read")).bottom && notice.bottom <= Math.min(PHONE.height, (await user.box("#take")).top));
    await close();
    assert.equal((await user.box("#notice")).height, 0);
  }
}, onAPhone));
