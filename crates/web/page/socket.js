// A WebSocket to a shared table, and secrets for it. Both work on a page that is no secure context.

/** A server that says nothing for this long is gone. Checking a large upload is the slowest thing that it does. */
const LONGEST_SILENCE = 120_000;
const LONGEST_CONNECTING = 10_000;

export class TableSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array<ArrayBuffer>[]} What was sent before the socket was open. */
  #waiting = [];

  /**
   * @param {string} url
   * @param {(frame: Uint8Array | string) => void} listener Gets each frame, and in the end why there are no more.
   */
  constructor(url, listener) {
    try {
      this.#socket = new WebSocket(url);
    } catch (error) {
      // A page that came over HTTPS may not open a socket without TLS.
      listener(error instanceof Error ? error.message : "");
      return;
    }
    const socket = this.#socket;
    const end = () => {
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      listener("");
    };
    let timer = setTimeout(end, LONGEST_CONNECTING);
    const hear = () => {
      clearTimeout(timer);
      timer = setTimeout(end, LONGEST_SILENCE);
    };
    socket.binaryType = "arraybuffer";
    socket.onclose = end;
    socket.onopen = () => {
      hear();
      this.#waiting.splice(0).forEach((frame) => socket.send(frame));
    };
    socket.onmessage = ({ data }) => {
      hear();
      if (data instanceof ArrayBuffer) listener(new Uint8Array(data));
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} frame */
  send(frame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(frame);
    else this.#waiting.push(frame);
  }

  close() {
    this.#socket?.close();
  }
}

/** @param {number} count */
export function randomBytes(count) {
  return crypto.getRandomValues(new Uint8Array(count));
}
