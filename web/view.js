// Puts the module's HTML on the screen, so that nothing which a person is using moves or loses its text.
/* global closeNotice, morph, followSearch, forThisTab, restoreDrafts */
/* exported draw, isDrawing, resetControls, roomForTables, toggleFold, replayRace */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** A focused field that is removed reports a change, in the middle of the drawing that removes it. */
let isDrawing = false;

/**
 * @param {string} html
 * @param {string} steadyId The control that is to stay where it is on the screen.
 * @param {boolean} closesTheNotice
 */
function draw(html, steadyId, closesTheNotice) {
  const wanted = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const isAnotherTab = wanted.firstElementChild?.id !== main.firstElementChild?.id;
  const steadyTop = () => document.getElementById(steadyId)?.getClientRects()[0]?.top ?? NaN;
  const [topBefore, focused] = [steadyTop(), document.activeElement];
  // The buttons of one question give way to those of the next.
  const focusedId = focused?.closest("#form") && document.getElementById("reply") ? "reply" : focused?.id;

  // A page that got shorter would scroll by itself.
  main.style.minHeight = isAnotherTab ? "" : `${window.innerHeight - main.getBoundingClientRect().top}px`;
  isDrawing = true;
  if (closesTheNotice) closeNotice();
  morph(main, wanted);
  isDrawing = false;
  restoreDrafts();

  if (isAnotherTab) window.scrollTo(0, 0);
  else if (topBefore > 0 && topBefore < window.innerHeight) window.scrollBy(0, steadyTop() - topBefore || 0);
  const hasLostFocus = !focused?.isConnected || focused.matches("main :disabled");
  if (focusedId && hasLostFocus) {
    const successor = document.getElementById(focusedId);
    (successor?.matches(":disabled") === false ? successor : document.getElementById("figure"))?.focus({ preventScroll: true });
  }
  followSearch();
}

/**
 * Puts each control that has a setting back to what the last drawing said.
 * @param {boolean} keepsText Whether typed text stays, as it must while it is being corrected.
 */
function resetControls(keepsText) {
  for (const option of Array.from(document.querySelectorAll("option"))) option.selected = option.defaultSelected;
  for (const field of /** @type {HTMLInputElement[]} */ (Array.from(document.querySelectorAll("input[name]")))) {
    const isReset = field.type === "range" || !keepsText;
    if (isReset && field.value !== field.defaultValue) field.value = field.defaultValue;
    if (field.type === "range") field.previousElementSibling?.replaceChildren(field.dataset.shown ?? "");
  }
}

/** @returns {number} How many digits fit across the lab's table, or 0 if there is none. */
function roomForTables() {
  const [table, ruler] = [document.getElementById("table"), document.createElement("canvas").getContext("2d")];
  if (!table || !ruler) return 0;
  const { fontSize, fontFamily } = getComputedStyle(table);
  ruler.font = `${fontSize} ${fontFamily}`;
  return Math.floor(table.clientWidth / ruler.measureText("0").width);
}

function showFold() {
  const isFolded = document.body.classList.toggle("folded", forThisTab.get("folded") !== "");
  document.getElementById("fold")?.replaceChildren(isFolded ? "Show the panel" : "Hide the panel");
}

function toggleFold() {
  forThisTab.set("folded", forThisTab.get("folded") ? "" : "on");
  showFold();
}

function replayRace() {
  for (const animation of document.getAnimations()) animation.currentTime = 0;
}

showFold();
