// Replays recorded steps on the drawn tree. It searches nothing itself.
"use strict";

/** @typedef {[number, string, string, string]} Look A node, its classes, the text beside it and that under it. */

/**
 * @typedef {object} Step
 * @property {string} [drawing] In a game, the whole picture. It stands in for the node, the looks and the line.
 * @property {number} node The node where it happens.
 * @property {Look[]} looks The nodes that it changes, as they are afterwards.
 * @property {boolean} cut Whether it is a cutoff.
 * @property {[number, number]} line Its function in the pseudocode, and its line there.
 * @property {string} text Its sentence.
 * @property {string} counts The counters after it.
 */

(() => {
  const PLAY_MILLISECONDS = 1200;

  /** @type {(id: string) => HTMLElement} */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {Step[]} */
  const steps = JSON.parse(byId("steps").textContent ?? "[]");
  const nodes = document.querySelectorAll(".tree g");
  const functions = byId("code").children;
  /** @type {Look[][]} For each step shown after the first, how its nodes looked before. */
  const undos = [];
  /** @type {number | undefined} */
  let timer;
  let cursor = 0;

  /**
   * Redraws a node.
   * @param {Look} look
   * @returns {Look} How it looked before.
   */
  function redraw([node, classes, ...texts]) {
    const group = nodes[node];
    const slots = Array.from(group.querySelectorAll(".value, .window"));
    const [value = "", note = ""] = slots.map((slot) => slot.textContent ?? "");
    const was = group.getAttribute("class") ?? "";
    group.setAttribute("class", classes);
    slots.forEach((slot, index) => (slot.textContent = texts[index]));
    return [node, was, value, note];
  }

  /** Changes the one drawn tree into that of the step at the cursor. */
  function changeTree() {
    nodes[steps[undos.length].node].classList.remove("here");
    while (undos.length > cursor) undos.pop()?.forEach(redraw);
    while (undos.length < cursor) undos.push(steps[undos.length + 1].looks.map(redraw));
    const step = steps[cursor];
    nodes[step.node].classList.add("here");
    nodes[step.node].querySelector(".shape")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    byId("code").querySelector(".here")?.classList.remove("here");
    functions[step.line[0]].children[step.line[1]].classList.add("here");
  }

  /** @param {number} wanted The step to show. */
  function show(wanted) {
    cursor = Math.max(0, Math.min(steps.length - 1, wanted));
    const step = steps[cursor];
    if (step.drawing) byId("figure").innerHTML = step.drawing;
    else changeTree();
    byId("position").textContent = `Step ${cursor + 1} of ${steps.length}`;
    byId("sentence").textContent = step.text;
    byId("counts").textContent = step.counts;
    byId("result").hidden = cursor < steps.length - 1;
    if (cursor === steps.length - 1) play(false);
  }

  /** @param {boolean} playing */
  function play(playing) {
    window.clearInterval(timer);
    timer = playing ? window.setInterval(() => show(cursor + 1), PLAY_MILLISECONDS) : undefined;
    byId("play").textContent = playing ? "Pause" : "Play";
  }

  /** @returns {number} The next cutoff, or else the end. */
  function nextCut() {
    const found = steps.findIndex((step, index) => step.cut && index > cursor);
    return found < 0 ? steps.length : found;
  }

  /** @type {Array<[string, string, () => void]>} Each button, its key and what it does. */
  const controls = [
    ["first", "Home", () => show(0)],
    ["back", "ArrowLeft", () => show(cursor - 1)],
    ["forward", "ArrowRight", () => show(cursor + 1)],
    ["cut", "c", () => show(nextCut())],
    ["last", "End", () => show(steps.length)],
    ["play", "p", () => play(timer === undefined)],
  ];
  for (const [id, key, act] of controls) {
    byId(id).addEventListener("click", act);
    document.addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() === key.toLowerCase() && !event.ctrlKey && !event.altKey && !event.metaKey) {
        event.preventDefault();
        act();
      }
    });
  }
  if (!steps[0].drawing) steps[0].looks.forEach(redraw);
  show(Number(byId("stage").dataset.first));
})();
