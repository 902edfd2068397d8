// Hands tasks to workers, in order. Tasks and results are text that only the module understands.
/* global connect */
/* exported runTasks */

const MOST_WORKERS = 4;
const WORKER_SOURCE = `${connect}
let ready;
onmessage = ({ data: [module, task] }) => (ready ??= connect(module)).then((ask) => postMessage(ask(task))).catch(reportError);`;
const WORKER_URL = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/**
 * @param {WebAssembly.Module} module
 * @param {string[]} tasks
 * @param {(result: string) => void} receive
 * @returns {() => boolean} What cancels the work, and says whether any was left.
 */
function runTasks(module, tasks, receive) {
  const waiting = [...tasks];
  /** @type {Set<Worker>} */
  const busy = new Set();
  /** @param {Worker} worker */
  const end = (worker) => {
    // A busy worker hears no message, so ending it is the only way to cancel.
    worker.terminate();
    busy.delete(worker);
  };
  /** @param {Worker} worker */
  const feed = (worker) => (waiting.length > 0 ? worker.postMessage([module, waiting.shift()]) : end(worker));
  /** @param {unknown} cause */
  const fail = (cause) => receive(JSON.stringify({ failed: String(cause ?? "it could not be started") }));

  try {
    while (waiting.length > 0 && busy.size < Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS)) {
      const worker = new Worker(WORKER_URL);
      busy.add(worker);
      worker.onerror = (event) => fail(event.message);
      worker.onmessage = ({ data }) => {
        if (!busy.has(worker)) return;
        feed(worker);
        receive(data);
      };
      feed(worker);
    }
  } catch (error) {
    setTimeout(() => fail(error));
  }
  return () => {
    const wasBusy = busy.size > 0;
    busy.forEach(end);
    return wasBusy;
  };
}
