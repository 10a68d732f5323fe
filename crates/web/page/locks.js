// Locks that keep a path from other tabs. Where a browser has none, as over plain HTTP, they hold only within this tab.

import { OWN_SUFFIX } from "./site.js";

/** How long to wait for a lock that another page is releasing, in milliseconds. */
const LOCK_TIMEOUT = 400;

/** @type {Map<string, Lock>} The locks that this tab holds or is asking for. */
const holders = new Map();

/** Whether this tab holds a lock that other tabs respect. @param {string} name */
export function isLockedAgainstOtherTabs(name) {
  return holders.get(name)?.bindsOtherTabs ?? false;
}

export class Lock {
  bindsOtherTabs = false;
  #name;
  #isReleased = false;
  /** @type {(nothing?: undefined) => void} */
  #announceRelease = () => {};
  #released = new Promise((resolve) => (this.#announceRelease = resolve));

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** Release the lock whatever the answer. @param {boolean} waits @returns {Promise<boolean>} Whether it is held. */
  async take(waits) {
    const name = this.#name;
    for (let holder = holders.get(name); holder; holder = holders.get(name)) {
      if (!waits) return false;
      await holder.#released;
    }
    if (this.#isReleased) return false;
    holders.set(name, this);
    return new Promise((resolve) => {
      const hold = () => {
        this.bindsOtherTabs = true;
        resolve(true);
        return this.#released;
      };
      const shared = name + OWN_SUFFIX;
      const wait = () =>
        navigator.locks.request(shared, waits ? {} : { signal: AbortSignal.timeout(LOCK_TIMEOUT) }, hold);
      // The lock is first asked for without waiting, or a busy page could time out on one that is free.
      const ask = async () =>
        navigator.locks.request(shared, { ifAvailable: true }, (lock) => (lock ? hold() : wait()));
      ask().catch((error) => resolve(!["TimeoutError", "AbortError"].includes(error.name)));
    });
  }

  release() {
    if (holders.get(this.#name) === this) holders.delete(this.#name);
    this.#isReleased = true;
    this.#announceRelease();
  }
}
