// Plays samples. Browsers allow no sound before the first gesture, so until then there is silence.

/** @type {AudioContext | undefined} */
let audio;
/** @type {number | undefined} */
let resting;

/** A context that runs keeps a phone's speaker awake, so it rests after this much silence, in milliseconds. */
const REST_AFTER = 10_000;

function wake() {
  try {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    clearTimeout(resting);
    resting = setTimeout(() => audio?.suspend().catch(() => {}), REST_AFTER);
  } catch {
    // Without a sound device, the game is silent.
  }
}

// Safari starts audio only while it handles the gesture itself.
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, () => navigator.userActivation?.hasBeenActive !== false && wake(), true);
}

/** The samples in a second, or 0 until there has been a gesture. */
export function sampleRate() {
  return audio?.sampleRate ?? 0;
}

/** @param {Float32Array} samples The sound, at `sampleRate()`. */
export function play(samples) {
  if (!audio || samples.length === 0) return;
  wake();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: audio.sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
