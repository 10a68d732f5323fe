// A worker: does each job that it is sent, and answers null if that breaks down.

import { buffersIn } from "./helper.js";
import load, { work } from "./piecewise.js";

self.onmessageerror = () => self.postMessage(null);
self.onmessage = async ({ data: { module, job } }) => {
  try {
    await load({ module_or_path: module });
    const answer = work(job);
    self.postMessage(answer, { transfer: buffersIn(answer) });
  } catch (error) {
    console.error(error);
    self.postMessage(null);
  }
};
