// What wgpu and egui cannot do for themselves in a browser.

/** @param {HTMLCanvasElement} canvas @param {(isLost: boolean) => void} listener */
export function onContext(canvas, listener) {
  canvas.addEventListener("webglcontextlost", (event) => {
    // Otherwise the browser would never restore the context.
    event.preventDefault();
    listener(true);
  });
  canvas.addEventListener("webglcontextrestored", () => listener(false));
}

/**
 * Adds a canvas to draw on instead of `canvas`, which turns invisible but goes on taking all input.
 * @param {HTMLCanvasElement} canvas
 */
export function addCanvasUnder(canvas) {
  const added = document.createElement("canvas");
  added.setAttribute("aria-hidden", "true");
  canvas.before(added);
  canvas.style.opacity = "0";
  return added;
}

/**
 * Draws one character, in white and in the system's font. Its offset is from the start of its baseline.
 * @param {string} cluster
 * @param {number} pixels
 */
export function drawGlyph(cluster, pixels) {
  const [side, origin] = [Math.ceil(4 * pixels), Math.ceil(2 * pixels)];
  const pen = new OffscreenCanvas(2 * side, side).getContext("2d", { willReadFrequently: true });
  if (!pen) return null;
  pen.font = `${pixels}px sans-serif`;
  pen.fillStyle = "white";
  pen.fillText(cluster, origin, origin);
  const ink = pen.measureText(cluster);
  const [left, top] = [-Math.ceil(ink.actualBoundingBoxLeft) - 1, -Math.ceil(ink.actualBoundingBoxAscent) - 1];
  const [right, bottom] = [Math.ceil(ink.actualBoundingBoxRight) + 1, Math.ceil(ink.actualBoundingBoxDescent) + 1];
  const { data, width, height } = pen.getImageData(origin + left, origin + top, right - left, bottom - top);
  return { size: [width, height], offset: [left, top], advance: ink.width, rgba: new Uint8Array(data.buffer) };
}
