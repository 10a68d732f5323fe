// Starts the app from the files inside a gift's page. `cargo xtask web` writes this script into `gift.html`.
// A file may import no other file, so each script is given an address of its own, in memory.

{
  /** @param {string} name */
  const base64Of = (name) => {
    const text = document.getElementById(`file ${name}`)?.textContent;
    if (!text) throw new Error(`this file lacks its ${name}`);
    return text;
  };

  /** @param {string} letters One for each byte. */
  const toBytes = (letters) => {
    const bytes = new Uint8Array(letters.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
    return bytes;
  };

  /**
   * Makes a function that gives a script's address, with those of its imports written into it.
   * @param {(text: string) => string} addressFor
   */
  const linker = (addressFor) => {
    /** @type {Record<string, string>} */
    const addresses = {};
    /** @type {(name: string) => string} */
    const addressOf = (name) =>
      (addresses[name] ??= addressFor(
        atob(base64Of(name)).replace(/from ["']\.\/([\w.-]+)["']/g, (_, other) => `from "${addressOf(other)}"`),
      ));
    return addressOf;
  };
  const inPage = linker((text) => URL.createObjectURL(new Blob([toBytes(text)], { type: "text/javascript" })));
  // Chromium lets the worker of a file import no blob.
  const inWorker = linker((text) => `data:text/javascript;base64,${btoa(text)}`);

  window.piecewiseGift = {
    id: String(document.body.dataset.gift),
    addressOf: inWorker,
    bytesOf: (name) => toBytes(atob(base64Of(name))),
  };
  import(inPage("start.js")).catch((error) => {
    document.body.dataset.state = "failed";
    document.getElementById("browser")?.removeAttribute("hidden");
    document.getElementById("detail")?.append(`${error}`.slice(0, 200));
  });
}
