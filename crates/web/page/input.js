// Input that winit does not report, and keeping the browser from acting on what is meant for the game.

const BROWSER_KEYS = ["F5", "F6", "F12"];
const GAME_SHORTCUTS = /^([aoyz0,+=-]|Arrow.*)$/i;
/** `wheelDeltaY` for one notch, in every browser. */
const NOTCH = 120;
/** A touchpad sends events more often than this for as long as it scrolls, in milliseconds. */
const SCROLL_GAP = 250;

let notches = 0;
let scrolledAt = -Infinity;
let wasTouched = false;

export function isTouched() {
  return matchMedia("(pointer: coarse)").matches;
}

export function isApple() {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

/** How far the wheel of the latest event turned, or 0 if that came from a touchpad. */
export function wheelNotches() {
  return notches;
}

/** @param {WheelEvent & { wheelDeltaY?: number }} event */
function weighWheel(event) {
  const turned = (event.wheelDeltaY ?? 0) / NOTCH;
  // Browsers give a pinch the notches of a wheel, but far fewer pixels.
  const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 40;
  const isWheel = Number.isInteger(turned) && turned !== 0 && event.deltaX === 0 && !isPinch;
  notches = isWheel && event.timeStamp > scrolledAt + SCROLL_GAP ? turned : 0;
  if (notches === 0) scrolledAt = event.timeStamp;
}

/** @param {KeyboardEvent} event */
function isForGame(event) {
  if (event.ctrlKey || event.metaKey) return GAME_SHORTCUTS.test(event.key);
  // In a frame, Shift and Tab must still lead out of the game.
  const leaves = event.key === "Tab" && event.shiftKey && window.top !== window;
  return !event.altKey && !leaves && !BROWSER_KEYS.includes(event.key);
}

/** @param {HTMLCanvasElement} canvas */
export function keepInput(canvas) {
  /** @param {Event} event */
  const keep = (event) => event.preventDefault();
  // Safari zooms the page by a gesture of its own.
  for (const type of ["wheel", "contextmenu", "touchmove", "gesturestart"]) {
    canvas.addEventListener(type, keep, { passive: false });
  }
  // An iPhone has no full screen, and winit would fail on asking for it.
  if (!("webkitRequestFullscreen" in canvas)) Object.assign(canvas, { webkitRequestFullscreen() {} });
  canvas.addEventListener("keydown", (event) => isForGame(event) && keep(event));
  // These come before winit's own listeners.
  addEventListener("wheel", weighWheel, { capture: true, passive: true });
  addEventListener("keydown", () => (wasTouched = false), true);
  addEventListener(
    "pointerdown",
    (event) => {
      wasTouched = event.pointerType !== "mouse";
      canvas.focus({ preventScroll: true });
    },
    true,
  );
}

export function needsKeyboard() {
  return wasTouched;
}

/**
 * @param {string} label
 * @param {string} text
 * @param {(answer: string | null) => void} hear
 */
export function askForText(label, text, hear) {
  // Later, since the prompt stops everything, and the game is in the middle of a frame.
  setTimeout(() => hear(prompt(label, text)));
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Frames and plain HTTP have only the old way.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
}

/** @param {(text: string) => void} hear */
export function onPastedText(hear) {
  document.addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text/plain") ?? "";
    // Spreadsheets copy their cells both as text and as a picture.
    if (!clipboardData?.files.length || text.includes("\t")) hear(text);
  });
}
