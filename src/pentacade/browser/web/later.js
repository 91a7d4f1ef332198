// The packs that the lobby does without. Each is installed once, and tried again after a failure.

import { downloadOnce, install, unpack } from "./packs.js";

/** @param {Pyodide} python @param {Record<string, string>} addresses by the packs' names */
export function makeLater(python, addresses) {
  const names = Object.keys(addresses);
  const download = Object.fromEntries(names.map((name) => [name, downloadOnce(addresses[name])]));
  /** @type {Map<string, Promise<void>>} */
  const begun = new Map();
  const [installed, failed] = [new Set(), new Set()];

  /** @param {string} name */
  async function add(name) {
    install(python, await unpack(await download[name]()));
    installed.add(name);
  }

  /** @param {string} name */
  function need(name) {
    const work =
      begun.get(name) ??
      add(name).catch((error) => {
        begun.delete(name);
        throw error;
      });
    begun.set(name, work);
    return work;
  }

  return {
    need,
    async needAll() {
      await Promise.all(names.map(need));
    },
    downloads: () => names.map((name) => download[name]()),

    /** @param {string} name */
    has: (name) => installed.has(name),

    /** @param {string} name */
    fetch(name) {
      if (failed.delete(name)) return false;
      if (!begun.has(name)) need(name).catch(() => failed.add(name));
      return true;
    },
  };
}
