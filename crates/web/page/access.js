// What the browser knows of its user, and what a screen reader is told of the canvas.

/** The user's languages, the preferred one first. */
export function languages() {
  return [...navigator.languages];
}

/** @param {(lessMotion: boolean, moreContrast: boolean) => void} listener Is called now, and on each change. */
export function onNeeds(listener) {
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
  const tell = () => listener(motion.matches, contrast.matches);
  motion.onchange = contrast.onchange = tell;
  tell();
}

/**
 * @param {string} language
 * @param {string[]} lines Only the lines that were not there before are read out.
 */
export function announce(language, lines) {
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  const announcements = /** @type {HTMLElement} */ (document.getElementById("announcements"));
  const before = [...announcements.children];
  before.filter((old) => !lines.includes(old.textContent ?? "")).forEach((old) => old.remove());
  for (const line of lines.filter((line) => before.every((old) => old.textContent !== line))) {
    announcements.append(Object.assign(document.createElement("p"), { textContent: line }));
  }
}
