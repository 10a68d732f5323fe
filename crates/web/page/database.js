// IndexedDB as a shelf of keys with bytes, and the locks that tell tabs of each other. docs/saves.md lists the keys.

const NAME = "piecewise";
const VERSION = 1;
const STORE = "shelf";
/** How long to wait for a database that neither opens nor fails, and for a lock that is being released. */
const OPEN_PATIENCE = 10_000;
const LOCK_PATIENCE = 400;

/** @typedef {[key: string, bytes: Uint8Array]} Item */
/** @typedef {{ expected: [prefix: string, items: Item[]][], removed: string[], put: Item[] }} Batch */

/** @param {string} prefix */
function under(prefix) {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBObjectStore} store @param {string} prefix @returns {Promise<Item[]>} */
async function itemsOf(store, prefix) {
  const [keys, values] = await Promise.all(
    [store.getAllKeys(under(prefix)), store.getAll(under(prefix))].map(resultOf),
  );
  return keys.map((key, index) => [key, values[index]]);
}

/** @param {Item[]} some @param {Item[]} others */
function areSame(some, others) {
  /** @param {Item} item @param {number} index */
  const isSame = ([key, bytes], index) => key === others[index][0] && indexedDB.cmp(bytes, others[index][1]) === 0;
  return some.length === others.length && some.every(isSame);
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const tooLate = new Promise((_, reject) => setTimeout(reject, OPEN_PATIENCE, new Error("storage does not answer")));
  return Promise.race([resultOf(request), tooLate]);
}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  #hasAskedToStay = false;

  /**
   * Browsers drop the connection of a tab that is in the background, and when the site's data is cleared.
   * @param {IDBTransactionMode} mode
   */
  async #begin(mode) {
    try {
      if (this.#connection) return this.#connection.transaction(STORE, mode);
    } catch {
      // Connect again.
    }
    const connection = (this.#connection = await connect());
    connection.onversionchange = () => connection.close();
    return connection.transaction(STORE, mode);
  }

  /** @param {string} prefix */
  async read(prefix) {
    return itemsOf((await this.#begin("readonly")).objectStore(STORE), prefix);
  }

  /** @param {Batch} batch @returns {Promise<boolean>} Whether all was as it expected. */
  async commit({ expected, removed, put }) {
    const transaction = await this.#begin("readwrite");
    const store = transaction.objectStore(STORE);
    const found = await Promise.all(expected.map(([prefix]) => itemsOf(store, prefix)));
    if (!expected.every(([, items], index) => areSame(items, found[index]))) return false;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const prefix of removed) store.delete(under(prefix));
        for (const [key, bytes] of put) store.put(bytes, key);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    if (!this.#hasAskedToStay && put.some(([key]) => key.startsWith("pictures/"))) {
      // Or the browser may clear it when the disk is short of room. Some ask the user, so not before it is worth that.
      this.#hasAskedToStay = true;
      navigator.storage?.persist().catch(() => {});
    }
    return true;
  }
}

/** Fails if the browser blocks storage. */
export async function openDatabase() {
  const database = new Database();
  await database.read("settings.json");
  return database;
}

/** Where there are no locks, as over plain HTTP, every one counts as held. */
export class Lock {
  #isHeld;
  /** @type {(nothing?: undefined) => void} */
  #release = () => {};

  /** @param {string} name */
  constructor(name) {
    const released = new Promise((resolve) => (this.#release = resolve));
    this.#isHeld = new Promise((resolve) => {
      const hold = () => (resolve(true), released);
      const wait = () => navigator.locks.request(name, { signal: AbortSignal.timeout(LOCK_PATIENCE) }, hold);
      // At once first, or a busy page would run out of patience for a lock that is free.
      const take = async () => navigator.locks.request(name, { ifAvailable: true }, (lock) => (lock ? hold() : wait()));
      take().catch((error) => resolve(!["TimeoutError", "AbortError"].includes(error.name)));
    });
  }

  isHeld() {
    return this.#isHeld;
  }

  release() {
    this.#release();
  }
}
