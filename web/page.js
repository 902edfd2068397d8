// Passes controls and addresses to the module, and shows what it replies. It decides nothing itself.
/* global compile, connect, morph, runTasks, watchTree */

/**
 * @typedef {{ tab: string, settings: Array<[string, string]> }} Address
 * @typedef {object} Reply See `src/web/page.rs`.
 * @property {string | null} error
 * @property {string | null} html
 * @property {Address | null} address
 * @property {boolean} isNewPlace
 * @property {string[] | null} tasks
 * @property {boolean} canPlay
 * @property {string | null} solved
 * @property {[string, string] | null} download
 */

const PLAY_MILLISECONDS = 1200;
/** A link cannot keep the processor busy for longer without being asked again. */
const WORK_MINUTES = 2;
/** @type {Record<string, string>} Each key, and the button that it stands for. */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", c: "cut", p: "play", y: "yes", n: "no" };

/** @type {(id: string, text: string) => void} */
const write = (id, text) => document.getElementById(id)?.replaceChildren(text);

/** @returns {Address} */
function readAddress() {
  const [, tab, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  // A plus joins the terms of an ordering. It is not a space.
  return { tab, settings: Array.from(new URLSearchParams(query.replaceAll("+", "%2B"))) };
}

/**
 * @param {Address} address
 * @param {boolean} isNewPlace
 */
function writeAddress({ tab, settings }, isNewPlace) {
  /** @type {(text: string) => string} */
  const encode = (text) => encodeURIComponent(text).replace(/%(2B|2C|2F|3A|3B|40)/g, decodeURIComponent);
  const query = settings.map((setting) => setting.map(encode).join("=")).join("&");
  const hash = `#${tab}${query && "?"}${query}`;
  try {
    if (hash !== location.hash) history[isNewPlace ? "pushState" : "replaceState"](null, "", hash);
  } catch {
    // Some frames forbid it. The page still works, but without links.
  }
  for (const button of Array.from(document.querySelectorAll("nav button"))) {
    button.setAttribute("aria-current", String(button.id === `tab-${tab}`));
  }
}

/** @type {Set<string>} */
const solvedExercises = new Set();

/** @param {string | null} solved */
function showProgress(solved) {
  let where = "in this browser";
  if (solved) solvedExercises.add(solved);
  try {
    for (const earlier of (localStorage.getItem("plylab-solved") ?? "").split("\n")) if (earlier) solvedExercises.add(earlier);
    if (solved) localStorage.setItem("plylab-solved", Array.from(solvedExercises).join("\n"));
  } catch {
    where = "since this page was opened";
  }
  write("progress", `Solved ${where}: ${solvedExercises.size}.`);
}

/** @param {[string, string]} file Its name and its content. */
function download([name, content]) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([content])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} html */
function draw(html) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  // The buttons of one question give way to those of the next.
  const focused = document.activeElement?.closest("#form:has(#reply)") ? "reply" : document.activeElement?.id;
  morph(main, Object.assign(document.createElement("template"), { innerHTML: html }).content);
  if (focused && document.activeElement === document.body) {
    (document.getElementById(focused) ?? document.getElementById("figure"))?.focus();
  }
  // A tree that is too wide to fit follows the search sideways.
  const [figure, here] = [document.getElementById("figure"), document.querySelector("#figure .here .shape")];
  if (figure && here) figure.scrollLeft += here.getBoundingClientRect().left - figure.clientWidth / 2;
}

/**
 * Puts each control back to what the last drawing said.
 * @param {boolean} keepsText Whether typed text stays, as it must while it is being corrected.
 */
function resetControls(keepsText) {
  for (const option of Array.from(document.querySelectorAll("option"))) option.selected = option.defaultSelected;
  for (const field of Array.from(document.querySelectorAll("input"))) {
    if (field.type === "range" || !keepsText) field.value = field.defaultValue;
  }
}

function replayRace() {
  for (const animation of document.getAnimations()) animation.currentTime = 0;
}

async function start() {
  const module = await compile(document.getElementById("module")?.textContent ?? "");
  let ask = await connect(module);
  let cancel = () => false;
  let [player, deadline, canPlay] = [0, 0, false];

  /** @param {boolean} playing */
  function play(playing) {
    window.clearInterval(player);
    if (playing && !canPlay) act("first", "");
    player = playing ? window.setInterval(() => act("forward", ""), PLAY_MILLISECONDS) : 0;
    write("play", playing ? "Pause" : "Play");
  }

  /** @param {string} why */
  function pause(why) {
    write("status", why);
    document.getElementById("resume")?.removeAttribute("hidden");
  }

  /** @param {string[]} tasks */
  function work(tasks) {
    cancel();
    window.clearTimeout(deadline);
    cancel = runTasks(module, tasks, send);
    deadline = window.setTimeout(() => cancel() && pause(`Paused after ${WORK_MINUTES} minutes.`), WORK_MINUTES * 60_000);
  }

  /** @param {string} request */
  function send(request) {
    try {
      show(JSON.parse(ask(request)));
    } catch (error) {
      // The module cannot go on after a trap, so a new one takes over at the first lesson.
      cancel();
      void connect(module).then((fresh) => {
        ask = fresh;
        show({ ...JSON.parse(ask(JSON.stringify({ act: ["tab", "lesson"] }))), error: `The page had to start again: ${error}.` });
      });
    }
  }

  /** @param {Reply} reply */
  function show(reply) {
    if (reply.tasks) work(reply.tasks);
    if (reply.error || reply.address) write("error", reply.error ?? "");
    if (reply.html) draw(reply.html);
    if (reply.address) writeAddress(reply.address, reply.isNewPlace);
    if (reply.address || reply.error) resetControls(!reply.address || player !== 0);
    if (reply.download) download(reply.download);
    if (reply.tasks && reply.error) pause("Stopped.");
    if (reply.html && reply.address) {
      canPlay = reply.canPlay;
      if (player) play(canPlay);
      showProgress(reply.solved);
      replayRace();
    }
  }

  /** @type {(name: string, value: string) => void} */
  const act = (name, value) => send(JSON.stringify({ act: [name, value] }));
  const open = () => send(JSON.stringify({ open: readAddress() }));

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    // Forms would do this, but a sandboxed frame forbids them.
    const field = /** @type {HTMLInputElement | null} */ (document.getElementById(target.dataset.field ?? ""));
    if (target.id === "play") play(!player);
    else if (target.id === "replay") replayRace();
    else if (target.name) act(target.name, (field ?? target).value);
  });
  document.addEventListener("change", ({ target }) => {
    if ((target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && target.name) act(target.name, target.value);
  });
  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "range") target.previousElementSibling?.replaceChildren(target.value);
  });
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea, pre");
    const isAnswering = event.key === "Enter" && event.target instanceof Element && event.target.id === "reply";
    const button = document.getElementById(isAnswering ? "send" : (KEYS[event.key] ?? ""));
    if (!button || (isTyping && !isAnswering) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    button.click();
  });
  window.addEventListener("hashchange", open);
  watchTree(act);
  open();
}

start().catch((error) => write("error", `This browser cannot run the page: ${error}. It needs Chrome 108, Firefox 114 or Safari 16.4.`));
