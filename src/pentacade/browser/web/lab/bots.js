// Readies a worker's Python for a student's code.

const SIGINT = 2;
const RING_EVERY = 100; // milliseconds
const LOOKS_A_GLANCE = 64; // Python looks for a signal far more often than the clock is worth.
const OUT_OF_REACH = ["indexedDB", "caches", "navigator", "fetch", "XMLHttpRequest", "WebSocket"];

/**
 * Keep the saves and the network from a bot that imports `js`, and interrupt Python regularly.
 * @param {Pyodide} python
 */
export function admitBots(python) {
  for (const name of OUT_OF_REACH) Object.defineProperty(self, name, { value: undefined });
  // Memory that the page could write to needs headers that a static host does not send.
  // Pyodide only reads and clears the buffer's first item, so a clock can stand in for it.
  let [looks, due] = [0, 0];
  const clock = {
    get 0() {
      if (++looks % LOOKS_A_GLANCE || performance.now() < due) return 0;
      due = performance.now() + RING_EVERY;
      return SIGINT;
    },
    set 0(_) {},
  };
  python.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (clock)));
}

/**
 * Let one of the arcade's workers play a bot's moves.
 * @param {Pyodide} python
 * @param {Table["bot"]} bot
 */
export function seatBot(python, { path, text, seconds }) {
  python.pyimport("pentacade.browser.bot_seat").seat(path, text, seconds);
  admitBots(python);
}
