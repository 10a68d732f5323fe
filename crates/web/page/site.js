// Where the site's own files are: beside this script, or inside the page if that is a gift.

/** What the page of a gift holds. `gift.html` sets it before any other script runs. */
const gift = self.piecewiseGift;

/** What the names of the database and the locks end in. Browsers give all files one storage, so each gift has its own. */
export const OWN_SUFFIX = gift ? ` gift ${gift.id}` : "";

export function isGift() {
  return Boolean(gift);
}

/** The save that the page holds, if it is a gift. */
export function givenGame() {
  return gift?.bytesOf("game");
}

/** @param {string} name */
export function addressOf(name) {
  return gift ? gift.addressOf(name) : new URL(name, import.meta.url).href;
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} onProgress Is told how many bytes have arrived.
 */
export async function fetchFile(name, onProgress = () => {}) {
  if (gift) return gift.bytesOf(name);
  const response = await fetch(addressOf(name));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onProgress((arrived += chunk.length));
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** A page without an origin, as in a sandboxed frame or a file, can start only a plain worker that it has written. */
export function startWorker() {
  const script = addressOf("worker.js");
  if (self.origin !== "null" && !gift) return new Worker(script, { type: "module" });
  const relay = `onmessage = (event) => import(${JSON.stringify(script)}).then(() => onmessage(event), reportError)`;
  if (gift) return new Worker(URL.createObjectURL(new Blob([relay], { type: "text/javascript" })));
  return new Worker(`data:text/javascript,${encodeURIComponent(relay)}`);
}
