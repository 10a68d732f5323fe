// Fetches a WebAssembly program. It is compressed, so as to be small on any server, though some have the browser
// unpack it.

/**
 * @param {string} name
 * @param {(bytes: number) => void} onProgress Is told how many bytes have arrived.
 */
export async function fetchProgram(name, onProgress = () => {}) {
  const response = await fetch(new URL(`${name}.wasm.gz`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onProgress((arrived += chunk.length));
      output.enqueue(chunk);
    },
  });
  const sent = await new Response(response.body.pipeThrough(counter)).blob();
  const isPacked = new Uint8Array(await sent.slice(0, 1).arrayBuffer())[0] === 0x1f;
  return new Response(isPacked ? sent.stream().pipeThrough(new DecompressionStream("gzip")) : sent).arrayBuffer();
}
