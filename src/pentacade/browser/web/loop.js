// The way into Python: it passes messages to `browser/tab.py`, and keeps it ticking.

import { watchPads } from "./input.js";

const IDLE_TICK = 30; // milliseconds between steps while nothing is being drawn

/** @param {Pyodide} python @param {{waiting?: Promise<void>}} painter */
export function makeLoop(python, painter) {
  /** @type {any} */
  let tab;
  /** @type {unknown[][]} */
  const unheard = [];
  const readPads = watchPads(tell);
  let [inPython, frameDue] = [false, false];
  let [lastTick, timer] = [0, 0];

  /**
   * Run Python, which must not be entered twice. After an error it is not run again.
   * @param {() => any} work
   */
  function run(work) {
    if (!tab || inPython) return;
    inPython = true;
    try {
      const result = work();
      while (unheard.length) {
        const message = python.toPy(unheard.shift());
        tab.hear(message);
        message.destroy();
      }
      return result;
    } catch (error) {
      tab = undefined;
      giveUp("Something went wrong. Your games are kept up to the last move.");
      throw error;
    } finally {
      inPython = false;
    }
  }

  /** @type {Tell} */
  function tell(...message) {
    unheard.push(message);
    run(tickWithNextFrame);
  }

  function tickWithNextFrame() {
    if (frameDue) return;
    frameDue = true;
    requestAnimationFrame((now) => {
      frameDue = false;
      tick(now);
    });
  }

  function tick(now = performance.now()) {
    clearTimeout(timer);
    // A tab that is hidden gets no frames, and must still hear from its room.
    timer = setTimeout(() => (frameDue && !document.hidden ? undefined : tick()), IDLE_TICK);
    if (painter.waiting) return tickWithNextFrame();
    readPads();
    const seconds = Math.max(0, now - lastTick) / 1000;
    lastTick = Math.max(now, lastTick);
    if (run(() => tab.tick(seconds))) tickWithNextFrame();
  }

  document.addEventListener("visibilitychange", () => tick());
  return {
    tell,

    /** @param {string} code @param {boolean} command @returns {boolean} */
    claims: (code, command) => run(() => tab.claims(code, command)),

    /** Pass on what has been told so far, and draw the first frame. @param {unknown} opened */
    start(opened) {
      tab = opened;
      run(() => {});
      lastTick = performance.now();
      tick();
    },
  };
}
