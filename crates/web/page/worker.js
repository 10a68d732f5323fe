// A worker: does each piece of work that it is sent, and answers null if that breaks down.

import load, { work } from "./piecewise.js";

self.onmessageerror = () => self.postMessage(null);
self.onmessage = async ({ data: { module, bytes } }) => {
  try {
    await load({ module_or_path: module });
    const answer = work(bytes);
    self.postMessage(answer ?? null, { transfer: answer ? [answer.buffer] : [] });
  } catch (error) {
    console.error(error);
    self.postMessage(null);
  }
};
