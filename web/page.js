// Passes controls and addresses to the module, and shows what it replies.
/* global closeNotice, compile, connect, draw, followSearch, forGood, linkTo, readAddress, replayRace, resetControls,
   roomForTables, showNotice, startPool, toggleFold, watchControls, watchKeys, writeAddress */

/**
 * @typedef {{ address: Address, isNew: boolean, hasAnswers: boolean, canPlay: boolean, canUndo: boolean, canRedo: boolean }} Place
 * @typedef {object} Reply See `src/web/messages.rs`.
 * @property {string | null} error
 * @property {string | null} note
 * @property {string | null} html
 * @property {Place | null} place
 * @property {Array<[string, string]> | null} tasks
 * @property {{ text: string, share: number } | null} progress
 * @property {{ solved: string, recent: string } | null} stored
 * @property {[string, string] | null} download
 */

const PLAY_MILLISECONDS = 1200;
/** A link cannot keep the processor busy for longer without being asked again. */
const WORK_MINUTES = 2;
/** The controls that are answered by a verdict. */
const JUDGED = ["answer", "check", "drag", "left", "right"];

/** @type {(id: string, text: string) => void} */
const write = (id, text) => document.getElementById(id)?.replaceChildren(text);

const showVerdict = () => document.querySelector("#verdict p")?.scrollIntoView({ block: "nearest" });

/** @param {[string, string]} file Its name and its content. */
function download([name, content]) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([content])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Place} place */
function showPlace({ address, isNew, canUndo, canRedo }) {
  writeAddress(address, isNew);
  for (const button of Array.from(document.querySelectorAll("nav button"))) {
    button.setAttribute("aria-current", String(button.id === `tab-${address.tab.toLowerCase() || "lesson"}`));
  }
  document.getElementById("undo")?.toggleAttribute("disabled", !canUndo);
  document.getElementById("redo")?.toggleAttribute("disabled", !canRedo);
  write("copy", "Copy link");
}

/** @param {Place} place */
async function copy({ address, hasAnswers }) {
  const link = linkTo(address);
  try {
    await navigator.clipboard.writeText(link);
    write("copy", "Copied");
    if (hasAnswers) showNotice("", "This link holds your answers. For a blank exercise, press Start again and copy that.", null);
  } catch {
    showNotice("", `The browser does not let the page copy. The link is ${link}`, null);
  }
}

async function start() {
  const module = await compile(document.getElementById("module")?.textContent ?? "");
  /** @type {((request: string) => string) | null} There is none while the module starts again. */
  let ask = await connect(module);
  const setTasks = startPool(module, (result) => send(result));
  /** @type {Place | null} */
  let place = null;
  /** What the module knows of the storage and of the screen. */
  let [recalled, room] = ["", 0];
  /** The control that was used last. */
  let steadyId = "";
  let [player, deadline, restarts] = [0, 0, 0];

  /** @param {boolean} playing */
  function play(playing) {
    window.clearInterval(player);
    player = playing ? window.setInterval(() => act("forward", ""), PLAY_MILLISECONDS) : 0;
    write("play", playing ? "Pause" : "Play");
  }

  /** Another tab of the browser may have changed what is stored. */
  function recall() {
    return JSON.stringify({ recall: [{ solved: forGood.get("solved"), recent: forGood.get("recent") }, forGood.isBlocked] });
  }

  /**
   * The module cannot go on after a trap, so a new one takes over where it was.
   * @param {unknown} cause
   */
  async function restart(cause) {
    [ask, recalled, room] = [null, "", 0];
    setTasks([]);
    if (++restarts <= 2) ask = await connect(module);
    const address = restarts === 1 && place ? place.address : { tab: "lesson", settings: [] };
    send(JSON.stringify({ open: address }));
    showNotice(`The page had to start again: ${cause}.`, "", null);
  }

  /**
   * @param {string} request
   * @param {Element | null} control
   * @returns {boolean} Whether it was taken.
   */
  function send(request, control = null) {
    if (!ask) return false;
    /** @type {Reply} */
    let reply;
    try {
      if (recall() !== recalled) ask((recalled = recall()));
      reply = JSON.parse(ask(request));
    } catch (cause) {
      void restart(cause);
      return false;
    }
    show(reply, control);
    return !reply.error;
  }

  /**
   * @param {Reply} reply
   * @param {Element | null} control
   */
  function show(reply, control) {
    if (reply.tasks) setTasks(reply.tasks);
    if (reply.stored) {
      for (const [name, text] of Object.entries(reply.stored)) forGood.set(name, text);
      recalled = forGood.isBlocked ? "" : recall();
    }
    if (reply.progress) {
      write("status", reply.progress.text);
      document.getElementById("done")?.setAttribute("value", String(reply.progress.share));
    }
    if (reply.html) draw(reply.html, steadyId, Boolean(reply.place));
    if (reply.place) {
      showPlace((place = reply.place));
      if (player) play(place.canPlay);
      if (place.isNew) replayRace();
      restarts = 0;
    }
    if (reply.place || reply.error) resetControls(!reply.place || player !== 0);
    if (reply.error || reply.note) showNotice(reply.error ?? "", reply.note ?? "", control);
    if (reply.download) download(reply.download);
    if (reply.tasks) limitWork(control?.id === "resume");
    if (reply.place) measure();
  }

  /** @param {boolean} isAskedFor Whoever has said "Go on" is not asked again. */
  function limitWork(isAskedFor) {
    if (isAskedFor || !document.querySelector("#stop:enabled")) {
      window.clearTimeout(deadline);
      deadline = isAskedFor ? -1 : 0;
    } else if (deadline >= 0) {
      window.clearTimeout(deadline);
      const pause = () => document.querySelector("#stop:enabled") && act("stop", `Paused after ${WORK_MINUTES} minutes.`);
      deadline = window.setTimeout(pause, WORK_MINUTES * 60_000);
    }
  }

  function measure() {
    const measured = roomForTables();
    if (measured && measured !== room) send(JSON.stringify({ room: (room = measured) }));
    followSearch();
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {Element | null} control
   */
  function act(name, value, control = null) {
    steadyId = control?.id ?? steadyId;
    const isTaken = send(JSON.stringify({ act: [name, value] }), control);
    if (isTaken && JUDGED.includes(name)) showVerdict();
    return isTaken;
  }

  function open() {
    [steadyId, deadline] = ["", Math.max(deadline, 0)];
    send(JSON.stringify({ open: readAddress() }));
    showVerdict();
  }

  watchControls(act, {
    play() {
      if (!player && !place?.canPlay) act("first", "");
      play(!player);
    },
    fold() {
      toggleFold();
      measure();
    },
    copy: () => place && copy(place),
    close: closeNotice,
    replay: replayRace,
  });
  watchKeys();
  window.addEventListener("hashchange", open);
  window.addEventListener("resize", measure);
  open();
}

start().catch((error) => showNotice(`This browser cannot run the page: ${error}. It needs Chrome 108, Firefox 114 or Safari 16.4.`, "", null));
