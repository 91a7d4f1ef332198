// Starts and stops the workers that `browser/thinker.py` asks for.

/**
 * @param {Tell} tell
 * @param {Record<string, string>} runtime
 * @param {() => Promise<Blob[]>} allPacks
 * @param {Table["bot"]} [bot] a file that the workers may run, at the lab's table
 */
export function makeWorkers(tell, runtime, allPacks, bot) {
  /** @type {Map<number, Worker>} */
  const workers = new Map();

  return {
    /** @param {number} number */
    start(number) {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      workers.set(number, worker);
      worker.onmessage = ({ data }) => tell("news", number, data);
      worker.onerror = () => tell("lost", number);
      allPacks().then(
        (packs) => worker.postMessage({ runtime, packs, bot }),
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
