// The lab's Web Worker. It runs `lab/workbench.py`, and so the student's code.

import { install, startPython, unpack } from "../packs.js";
import { admitBots } from "./bots.js";

/** @param {MessageEvent<WorkerStart>} event */
async function start({ data: { runtime, packs } }) {
  const [python, ...contents] = await Promise.all([startPython(runtime), ...packs.map(unpack)]);
  for (const files of contents) install(python, files);
  const post = (/** @type {string} */ news) => postMessage(news);
  const workbench = python.pyimport("pentacade.lab.workbench").Workbench(post);
  workbench.take_over();
  admitBots(python);
  self.onmessage = ({ data: [request, ...details] }) =>
    workbench[request](...details.map((/** @type {unknown} */ each) => python.toPy(each)));
  post(JSON.stringify({ kind: "done" }));
}

self.onmessage = (event) => start(event).catch(reportError);
