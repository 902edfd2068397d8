// Hands tasks to workers, in order. Tasks and results are text that only the module understands.
/* global connect */
/* exported startPool */

const MOST_WORKERS = 4;
const WORKER_SOURCE = `${connect}
let ready;
onmessage = ({ data: [module, task] }) => (ready ??= connect(module)).then((ask) => postMessage(ask(task))).catch(reportError);`;
const WORKER_URL = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/**
 * @param {WebAssembly.Module} module
 * @param {(result: string) => void} receive
 * @returns {(tasks: Array<[string, string]>) => void} What sets the tasks, each with its name, in place of earlier ones.
 */
function startPool(module, receive) {
  /** @type {Array<[string, string]>} */
  let waiting = [];
  /** @type {Map<Worker, string>} Each worker, and the name of its task. */
  const busy = new Map();
  /** @param {Worker} worker */
  const end = (worker) => {
    // A busy worker hears no message, so ending it is the only way to cancel.
    worker.terminate();
    busy.delete(worker);
  };
  /** @param {Worker} worker */
  const feed = (worker) => {
    const [name, task] = waiting.shift() ?? [];
    if (!name) return end(worker);
    busy.set(worker, name);
    worker.postMessage([module, task]);
  };
  /** @param {unknown} cause */
  const fail = (cause) => receive(JSON.stringify({ failed: String(cause ?? "it could not be started") }));
  const hire = () => {
    const worker = new Worker(WORKER_URL);
    worker.onerror = (event) => busy.has(worker) && fail(event.message);
    worker.onmessage = ({ data }) => {
      if (!busy.has(worker)) return;
      feed(worker);
      receive(data);
    };
    feed(worker);
  };

  return (tasks) => {
    // A worker whose task is still wanted goes on with it.
    const wanted = new Map(tasks);
    for (const [worker, name] of busy) if (!wanted.delete(name)) end(worker);
    waiting = Array.from(wanted);
    try {
      while (waiting.length > 0 && busy.size < Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS)) hire();
    } catch (error) {
      setTimeout(() => fail(error));
    }
  };
}
