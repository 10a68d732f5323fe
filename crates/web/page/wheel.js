// What winit does not report of wheels and touchpads. The game's `shell::wheel` decides what it means.

/** Browsers report a pinch as a scroll with Ctrl, of this many pixels for a zoom of e. */
const PINCH_PIXELS = 100;

/** @typedef {UIEvent & { scale: number }} GestureEvent Safari's pinch. Its scale counts from the gesture's start. */

let latest = {};
/** @type {number | undefined} The scale that Safari's pinch on a touchpad has reached, while there is one. */
let pinchScale;

/** The values of the wheel event that is being handled. */
export function latestWheel() {
  return latest;
}

/** @param {WheelEvent & { wheelDeltaY?: number }} event */
function record(event) {
  // Safari may report its pinch in both ways.
  if (pinchScale && event.ctrlKey && event.isTrusted) {
    event.preventDefault();
    return event.stopPropagation();
  }
  // Firefox gives a wheel in lines only if `deltaMode` is read first.
  const { deltaMode, deltaX, deltaY, ctrlKey, timeStamp } = event;
  const wheelDeltaY = event.isTrusted ? (event.wheelDeltaY ?? 0) : 0;
  latest = { deltaMode, deltaX, deltaY, wheelDeltaY, ctrlKey, timeStamp, devicePixelRatio };
}

/**
 * Turns Safari's pinch into the wheel events that other browsers send, and keeps it from zooming the page.
 * @param {HTMLCanvasElement} canvas
 */
function convertGestures(canvas) {
  // Fingers on a screen make these gestures too, but the game follows those itself.
  let fingers = 0;
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    addEventListener(type, ({ touches }) => (fingers = touches.length), { capture: true, passive: true });
  }
  canvas.addEventListener("gesturestart", (event) => {
    event.preventDefault();
    pinchScale = 1;
  });
  canvas.addEventListener("gesturechange", (event) => {
    event.preventDefault();
    const { scale } = /** @type {GestureEvent} */ (event);
    if (!pinchScale || fingers > 0 || !(scale > 0)) return;
    const deltaY = -PINCH_PIXELS * Math.log(scale / pinchScale);
    pinchScale = scale;
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, ctrlKey: true }));
  });
  canvas.addEventListener("gestureend", () => (pinchScale = undefined));
}

/**
 * winit takes a pinch's Ctrl for the real key, and would add it to the next key that is pressed.
 * @param {HTMLCanvasElement} canvas
 */
function releaseCtrlAfterPinch(canvas) {
  let seemsDown = false;
  canvas.addEventListener("wheel", ({ ctrlKey }) => (seemsDown = ctrlKey), { passive: true });
  /** @param {KeyboardEvent} event */
  const onKey = ({ altKey, ctrlKey, metaKey, shiftKey }) => {
    const release = { key: "Control", code: "ControlLeft", altKey, metaKey, shiftKey };
    if (seemsDown && !ctrlKey) canvas.dispatchEvent(new KeyboardEvent("keyup", release));
    seemsDown = false;
  };
  addEventListener("keydown", onKey, true);
}

/** @param {HTMLCanvasElement} canvas */
export function watchWheel(canvas) {
  // This listener comes before winit's own.
  addEventListener("wheel", record, { capture: true, passive: false });
  convertGestures(canvas);
  releaseCtrlAfterPinch(canvas);
}
