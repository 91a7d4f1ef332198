// Copies of the database, in IndexedDB. `browser/saves.py` says how tabs share them.

const DATABASE = "pentacade";
const COPIES = "copies";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {Tell} tell */
export function makeSaves(tell) {
  /** @type {IDBDatabase | undefined} Safari closes it now and then, so it may be opened again. */
  let database;
  let writes = 0;

  async function open() {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(COPIES);
    database = await resultOf(request);
    database.onclose = database.onversionchange = () => {
      database?.close();
      database = undefined;
    };
    return database;
  }

  /** @returns {Promise<Record<string, Uint8Array>>} */
  async function read() {
    const before = writes;
    const copies = (database ?? (await open())).transaction(COPIES).objectStore(COPIES);
    const keys = resultOf(copies.getAllKeys());
    const contents = await resultOf(copies.getAll());
    const found = Object.fromEntries((await keys).map((key, place) => [key, contents[place]]));
    return writes === before ? found : read();
  }

  /**
   * Nothing here waits while the database is open, so closing the tab cannot come in between.
   * @param {string} key @param {Uint8Array} content @param {string[]} replaced
   */
  async function write(key, content, replaced) {
    const transaction = (database ?? (await open())).transaction(COPIES, "readwrite");
    const copies = transaction.objectStore(COPIES);
    copies.put(content, key);
    for (const old of replaced) copies.delete(old);
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
  }

  return {
    read,

    /** Another tab may have played while this one was out of sight. */
    watchOtherTabs() {
      const look = () =>
        read().then(
          (copies) => tell("copies", copies),
          () => tell("unsaved"),
        );
      addEventListener("focus", look);
      document.addEventListener("visibilitychange", () => document.hidden || look());
    },

    /** @param {string} key @param {PyBytes} content @param {string} replaced */
    put(key, content, replaced) {
      writes += 1;
      write(key, content.toJs(), JSON.parse(replaced)).then(
        () => tell("written", key, true),
        () => tell("written", key, false),
      );
    },
  };
}
