// A Web Worker with a Python of its own, and NumPy. It runs `browser/worker.py`.

import { install, startPython, unpack } from "./packs.js";

/** @param {MessageEvent<{runtime: Record<string, string>, packs: Blob[]}>} event */
async function start({ data: { runtime, packs } }) {
  const [python, ...contents] = await Promise.all([startPython(runtime), ...packs.map(unpack)]);
  for (const files of contents) install(python, files);
  python.runPython("import numpy");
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
