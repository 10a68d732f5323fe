// What the browser knows of its user, and what a screen reader is told of the canvas.

/** The preferred one first. */
export function languages() {
  return [...navigator.languages];
}

/** @param {(lessMotion: boolean, moreContrast: boolean) => void} hear Now, and whenever they change. */
export function onNeeds(hear) {
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
  const tell = () => hear(motion.matches, contrast.matches);
  motion.onchange = contrast.onchange = tell;
  tell();
}

/**
 * @param {string} language
 * @param {string[]} lines Only those that were not there before are read out.
 */
export function say(language, lines) {
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  const before = [...spoken.children];
  before.filter((old) => !lines.includes(old.textContent ?? "")).forEach((old) => old.remove());
  for (const line of lines.filter((line) => before.every((old) => old.textContent !== line))) {
    spoken.append(Object.assign(document.createElement("p"), { textContent: line }));
  }
}
