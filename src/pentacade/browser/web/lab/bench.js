// The page's side of the lab's worker: it starts one, asks it, and ends it when it must.

import { downloadOnce, loadFonts, publish, unpack } from "../packs.js";

const PATIENCE = 10; // Seconds of silence, beyond a move's time, after which Python is stuck.

/** Why there is no answer. */
export class Ended extends Error {
  /**
   * @param {"refused" | "stopped" | "stuck" | "crashed" | "offline"} kind
   * @param {{text?: string, fault?: Fault}} [details]
   */
  constructor(kind, { text, fault } = {}) {
    super(text);
    this.kind = kind;
    this.fault = fault;
  }
}

/** @param {Build} build @param {(news: News) => void} hear */
export function makeBench(build, hear) {
  const names = [build.python, build.arcade, build.lab, build.solvers, build.later.readers];
  const downloads = names.map(downloadOnce);
  const [, arcade, lab] = downloads;
  /** @type {Record<string, string> | undefined} */
  let runtime;
  /** @type {Promise<Worker> | undefined} */
  let started;
  /** @type {Worker | undefined} */
  let worker;
  /** @type {((why: Ended) => void) | undefined} Ends the request that is under way. */
  let abandon;

  /**
   * @param {Worker} to
   * @param {unknown} message
   * @param {number} [patience] in seconds
   * @param {Promise<never>} [stopped]
   */
  function exchange(to, message, patience = Infinity, stopped = undefined) {
    let [silence, timer] = [0, 0];
    return new Promise((resolve, reject) => {
      // Counting ticks, and not the time, lets a Chromebook sleep in the middle of a run.
      timer = setInterval(() => ++silence > patience && reject(new Ended("stuck")), 1000);
      to.onerror = () => reject(new Ended("crashed"));
      to.onmessage = ({ data }) => {
        const news = JSON.parse(data);
        silence = 0;
        if (news.kind === "done") resolve(news);
        else if (news.kind === "refused" || news.kind === "stuck")
          reject(new Ended(news.kind, news));
        else if (news.kind !== "alive") hear(news);
      };
      to.postMessage(message);
      stopped?.catch(reject);
    }).finally(() => clearInterval(timer));
  }

  async function start() {
    const [python, ...packs] = await Promise.all(downloads.map((pack) => pack())).catch(() => {
      throw new Ended("offline");
    });
    runtime ??= await publish(python);
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    await exchange(worker, { runtime, packs });
    return worker;
  }

  function discard() {
    worker?.terminate();
    worker = started = undefined;
  }

  /** Start Python, unless it is running. After a failure, the next call tries again. */
  function ready() {
    started ??= start().catch((error) => {
      discard();
      throw error;
    });
    return started;
  }

  /** @param {unknown[]} request @param {number} [moveSeconds] @returns {Promise<any>} */
  async function ask(request, moveSeconds = 0) {
    /** @type {Promise<never>} */
    const stopped = new Promise((_, reject) => {
      abandon = reject;
    });
    const to = await Promise.race([ready(), stopped]);
    return exchange(to, request, PATIENCE + moveSeconds, stopped).catch((error) => {
      if (error.kind !== "refused") {
        discard();
        ready().catch(() => {}); // The next request says why, if this fails again.
      }
      throw error;
    });
  }

  return {
    ready,
    ask,
    labPack: lab,
    fonts: () => arcade().then(unpack).then(loadFonts),
    stop: () => abandon?.(new Ended("stopped")),
  };
}
