// Gamepads, which must be polled in every frame, and so are polled only while one is connected.

/** @returns {Gamepad[]} */
function connected() {
  try {
    // Without the standard mapping, an axis may be a pedal or a trigger, which does not rest in the middle.
    return navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
  } catch {
    // An embedded frame can be forbidden to read gamepads.
    return [];
  }
}

/** @param {(buttons: number, sticks: Float32Array) => void} listener A bit for each button, and the four axes. */
export function onGamepads(listener) {
  let isAsking = false;
  let last = "";
  function ask() {
    const pads = connected();
    const sticks = new Float32Array(4);
    let buttons = 0;
    for (const pad of pads) {
      pad.buttons.slice(0, 16).forEach(({ pressed }, index) => (buttons |= Number(pressed) << index));
      pad.axes.slice(0, 4).forEach((value, index) => (sticks[index] += value));
    }
    const state = `${buttons} ${sticks}`;
    if (state !== last) listener(buttons, sticks);
    last = state;
    isAsking = pads.length > 0;
    if (isAsking) requestAnimationFrame(ask);
  }
  addEventListener("gamepadconnected", () => isAsking || ask());
  ask();
}
