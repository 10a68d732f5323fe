// A worker: does each piece of work with the program that it is sent, and answers null if that breaks down.

self.onmessageerror = () => self.postMessage(null);
self.onmessage = async ({ data: { script, module, bytes } }) => {
  try {
    /** @type {typeof import("./piecewise.js")} */
    const program = await import(script);
    await program.default({ module_or_path: module });
    const answer = program.work(bytes);
    self.postMessage(answer ?? null, { transfer: answer ? [answer.buffer] : [] });
  } catch (error) {
    console.error(error);
    self.postMessage(null);
  }
};
