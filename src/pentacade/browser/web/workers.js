// Starts and stops the workers that `browser/thinker.py` asks for.

import { download } from "./packs.js";

/**
 * @param {Tell} tell
 * @param {Record<string, string>} runtime
 * @param {Blob} arcade the pack that the page runs too
 * @param {string} address of the pack with NumPy and the solved tables
 */
export function makeWorkers(tell, runtime, arcade, address) {
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  /** @type {Promise<Blob> | undefined} */
  let solvers;

  function prefetch() {
    solvers ??= download(address).catch((error) => {
      solvers = undefined; // The next worker tries again.
      throw error;
    });
    return solvers;
  }

  return {
    prefetch,

    /** @param {number} number */
    start(number) {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      workers.set(number, worker);
      worker.onmessage = ({ data }) => tell("news", number, data);
      worker.onerror = () => tell("lost", number);
      prefetch().then(
        (pack) => worker.postMessage({ runtime, packs: [arcade, pack] }),
        () => tell("lost", number),
      );
    },

    /** @param {number} number @param {PyBytes} question */
    send(number, question) {
      workers.get(number)?.postMessage(question.toJs());
    },

    /** @param {number} number */
    stop(number) {
      workers.get(number)?.terminate();
      workers.delete(number);
    },
  };
}
