// Fetches the program and starts it.

import { fail, showProgress } from "./notice.js";
import load, { start } from "./piecewise.js";
import { fetchProgram } from "./program.js";
import { isGift } from "./site.js";

/** A module that names the vector type, which the program uses. */
const VECTOR_TEST = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

function isSupported() {
  const needs = ["WebAssembly", "DecompressionStream", "OffscreenCanvas", "Worker"];
  return needs.every((name) => name in window) && WebAssembly.validate(new Uint8Array(VECTOR_TEST));
}

/** Whether the browser can draw the game. This is known before the download, unless its WebGPU later refuses. */
async function hasGraphics() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context ?? (await navigator.gpu?.requestAdapter()));
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // Plain HTTP, a sandbox or blocked storage allows no service worker. The game still plays with a network.
  }
}

async function main() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  if (!isSupported()) return fail("browser", "");
  if (!(await hasGraphics())) return fail("graphics", "");
  const fetched = fetchProgram("piecewise", (arrived) => showProgress(arrived / Number(canvas.dataset.programBytes)));
  const bytes = await fetched.catch((error) => fail("network", `${error}`));
  if (!bytes) return;
  const module = await WebAssembly.compile(bytes);
  await load({ module_or_path: module });
  await start(canvas, module);
  if (!isGift()) await keepForOffline();
}

main().catch((error) => fail("crash", `${error}`));
