// A Web Worker with a Python of its own, and NumPy. It runs `browser/worker.py`.

import { install, startPython, unpack } from "./packs.js";

/** @param {MessageEvent<WorkerStart>} event */
async function start({ data: { runtime, packs, bot } }) {
  const [python, ...contents] = await Promise.all([startPython(runtime), ...packs.map(unpack)]);
  for (const files of contents) install(python, files);
  python.runPython("import numpy");
  if (bot) (await import("./lab/bots.js")).seatBot(python, bot);
  const post = (/** @type {PyBytes} */ news) => {
    const bytes = news.toJs();
    postMessage(bytes, { transfer: [bytes.buffer] });
  };
  const answerer = python.pyimport("pentacade.browser.worker").Answerer(post);
  self.onmessage = ({ data }) => {
    const question = python.toPy(data);
    answerer.answer(question);
    question.destroy();
  };
  postMessage(new Uint8Array());
}

self.onmessage = (event) => start(event).catch(reportError);
