// Fetches a WebAssembly program. It is packed with LZMA, so as to be small on any server, and a worker unpacks it.

import { addressOf, fetchFile, startWorker } from "./site.js";

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress] Is told how many bytes have arrived.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function fetchProgram(name, onProgress) {
  // The worker and its program get ready while the rest arrives.
  const worker = startWorker();
  const answer = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = worker.onmessageerror = () => resolve(null);
  });
  try {
    const [module, bytes] = await Promise.all([
      fetchFile("unpacker.wasm").then((unpacker) => WebAssembly.compile(unpacker)),
      fetchFile(`${name}.wasm.lzma`, onProgress),
    ]);
    worker.postMessage({ script: addressOf("unpacker.js"), module, bytes }, [bytes.buffer]);
    const program = await answer;
    if (!program) throw new Error(`${name}.wasm.lzma cannot be unpacked`);
    return program;
  } finally {
    worker.terminate();
  }
}
