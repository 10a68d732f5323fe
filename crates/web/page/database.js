// IndexedDB as a shelf of keys with bytes, and the locks that tell tabs of each other. docs/saves.md lists the keys.

const NAME = "piecewise";
const VERSION = 1;
const STORE = "shelf";
/** How long to wait for a database that neither opens nor fails, and for a lock that is being released. */
const OPEN_PATIENCE = 10_000;
const LOCK_PATIENCE = 400;
const CARDS = "cards/";
const LAST_GAME = "piecewise last game";

/** @type {Set<string>} The games whose locks this tab really holds. */
const locked = new Set();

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

/**
 * Sends a transaction's changes and its end at once. The browser then finishes it, however busy the page is.
 * @param {IDBObjectStore} store
 * @param {Omit<Batch, "expected">} changes
 */
function write(store, { removed, put }) {
  const { transaction } = store;
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      for (const prefix of removed) store.delete(under(prefix));
      for (const [key, bytes] of put) store.put(bytes, key);
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** Whether a batch only adds moves to a game that no other tab can have changed. @param {Batch} batch */
function addsToLockedGame({ expected, removed }) {
  return removed.length === 0 && expected.length === 1 && locked.has(expected[0][0].replace(CARDS, ""));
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
  async commit(batch) {
    const { expected, put } = batch;
    const store = (await this.#begin("readwrite")).objectStore(STORE);
    const finding = Promise.all(expected.map(([prefix]) => itemsOf(store, prefix)));
    // The answer comes only between two frames, and those can be slow. A move does not wait for it.
    const isEarly = addsToLockedGame(batch);
    const [found] = await Promise.all([finding, isEarly && write(store, batch)]);
    if (!expected.every(([, items], index) => areSame(items, found[index]))) {
      if (isEarly) {
        // The site's data was cleared, so the move has no game to belong to.
        const undoing = { removed: put.map(([key]) => key), put: found.flat() };
        await write((await this.#begin("readwrite")).objectStore(STORE), undoing);
      }
      return false;
    }
    if (!isEarly) await write(store, batch);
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

/** The name of the game that this tab had open last. */
export function lastGame() {
  try {
    return sessionStorage.getItem(LAST_GAME) ?? undefined;
  } catch {
    // Where storage is blocked, no game outlasts the page.
    return undefined;
  }
}

/** @param {string} name */
export function setLastGame(name) {
  try {
    sessionStorage.setItem(LAST_GAME, name);
  } catch {
    // A reload then opens the last played game of its address.
  }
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
      const hold = () => (resolve(true), locked.add(name), released.then(() => locked.delete(name)));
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
