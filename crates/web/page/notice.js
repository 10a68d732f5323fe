// What covers the canvas: the progress of the download, or why the game cannot be shown.

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} share How much has arrived, from 0 to 1. */
export function showProgress(share) {
  /** @type {HTMLProgressElement} */ (part("progress")).value = share;
}

/**
 * Uncovers the canvas, once the game has drawn its first frame.
 * @param {string} graphics The device that it draws with.
 */
export function reveal(graphics) {
  document.body.dataset.state = "playing";
  document.body.dataset.graphics = graphics;
}

/**
 * Shows a failure, but only the first, since that causes the others.
 * @param {string} kind The ID of its explanation in the page.
 * @param {string} detail
 */
export function fail(kind, detail) {
  console.error(detail);
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = "failed";
  part(kind).hidden = false;
  part("detail").textContent = detail;
  part("reload").onclick = () => location.reload();
}
