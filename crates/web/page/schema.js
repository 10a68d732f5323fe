// The layout of the database, and its upgrade from earlier versions. docs/saves.md describes both.

import { OWN_SUFFIX } from "./site.js";

export const NAME = `piecewise${OWN_SUFFIX}`;
export const VERSION = 2;
/** The object store of each file's record, under its path. */
export const FILES = "files";
/** The object store of the files' bytes. It has its name from version 1, so that an upgrade copies nothing. */
export const PARTS = "shelf";

/**
 * @typedef {object} StoredFile
 * @property {string} path
 * @property {string} prefix The file's bytes are the parts whose keys start so, joined in the order of their keys.
 * @property {number} size
 * @property {number} modified In microseconds since 1970.
 */

/** @param {string} prefix */
export function under(prefix) {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** @param {Uint8Array} bytes @returns {{ played?: unknown, deleted?: unknown }} */
function parseCard(bytes) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes)) ?? {};
  } catch {
    // The game is then listed without its card, as the one played longest ago.
    return {};
  }
}

/**
 * Version 1 had no records. A game was the parts under `games/NAME/`, with its dates in `cards/NAME`, and any other
 * file was one part under its path.
 * @param {IDBObjectStore} parts
 * @param {IDBObjectStore} files
 */
function addRecordsForVersion1(parts, files) {
  /** @type {Map<string, StoredFile>} The files found so far, by prefix. */
  const found = new Map();
  parts.delete(under("cache/"));
  const request = parts.openCursor();
  request.onsuccess = () => {
    const cursor = request.result;
    if (!cursor) {
      for (const file of found.values()) if (file.size > 0) files.put(file);
      parts.delete(under("cards/"));
      return;
    }
    const key = String(cursor.key);
    const [folder, name] = key.split("/");
    const path = ["cards", "games"].includes(folder) ? `games/${name}` : key;
    const prefix = path === key ? key : `${path}/`;
    const file = found.get(prefix) ?? { path, prefix, size: 0, modified: 0 };
    found.set(prefix, file);
    if (folder === "cards") {
      const { played, deleted } = parseCard(cursor.value);
      if (typeof played === "number") file.modified = played * 1000;
      if (typeof deleted === "number") file.path += ".deleted";
    } else {
      file.size += cursor.value.length;
    }
    cursor.continue();
  };
}

/** Upgrades wholly or not at all. @param {IDBOpenDBRequest} request @param {number} oldVersion 0 for none. */
export function upgrade(request, oldVersion) {
  const files = request.result.createObjectStore(FILES, { keyPath: "path" });
  if (oldVersion === 0) request.result.createObjectStore(PARTS);
  else addRecordsForVersion1(/** @type {IDBTransaction} */ (request.transaction).objectStore(PARTS), files);
}
