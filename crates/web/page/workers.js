// The page's side of a worker.

export function spareCores() {
  return Math.max(0, (navigator.hardwareConcurrency || 2) - 1);
}

/** A page without an origin, as in a sandboxed frame, can start only a plain worker that it has written itself. */
function startWorker() {
  const script = new URL("worker.js", import.meta.url).href;
  if (self.origin !== "null") return new Worker(script, { type: "module" });
  const relay = `onmessage = (event) => import(${JSON.stringify(script)}).then(() => onmessage(event), reportError)`;
  return new Worker(`data:text/javascript,${encodeURIComponent(relay)}`);
}

export class WorkerHandle {
  #module;
  /** @type {Worker | undefined} */
  #worker;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** Runs one piece of work. Only one may run at a time. @param {Uint8Array<ArrayBuffer>} work */
  run(work) {
    return new Promise((resolve, reject) => {
      const worker = (this.#worker ??= startWorker());
      const giveUp = () => {
        // After a panic the worker's memory cannot be trusted.
        this.stop();
        reject(new Error("the worker failed"));
      };
      worker.onerror = worker.onmessageerror = giveUp;
      worker.onmessage = ({ data }) => (data === null ? giveUp() : resolve(data));
      worker.postMessage({ module: this.#module, bytes: work }, [work.buffer]);
    });
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** Waits, and lets the browser take input meanwhile, even if the time is 0. @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
