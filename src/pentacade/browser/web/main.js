// Downloads Python and the arcade, joins `browser/tab.py` to the page, and keeps it ticking.

import { makeFiles } from "./files.js";
import { watchHistory } from "./history.js";
import { keyboardKind, viewOf, watchKeys, watchPads, watchPointers, watchWindow } from "./input.js";
import { makeMirror } from "./mirror.js";
import { DownloadError, download, install, publish, startPython, unpack } from "./packs.js";
import { makePainter } from "./painter.js";
import { makeSaves } from "./saves.js";
import { makeSockets } from "./sockets.js";
import { makeSpeaker } from "./speaker.js";
import { makeWorkers } from "./workers.js";

const IDLE_TICK = 30; // milliseconds between steps while nothing is being drawn
const DOWNLOAD_SHARE = 0.85; // of the progress bar

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Build} */
const build = JSON.parse(byId("build").textContent ?? "");
const stage = byId("stage");
const painter = makePainter(/** @type {HTMLCanvasElement} */ (byId("canvas")));

/** @type {Pyodide} */
let python;
/** @type {any} */
let tab;
/** @type {unknown[][]} */
const unheard = [];
let inPython = false;

/** Run Python, which must not be entered twice. An error in it ends the game. @param {() => any} work */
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
  run(wake);
}

const readPads = watchPads(tell);
let lastTick = 0;
let timer = 0;
let frameDue = false;

/** Tick with the next frame. */
function wake() {
  if (frameDue || document.hidden) return;
  frameDue = true;
  requestAnimationFrame((now) => {
    frameDue = false;
    tick(now);
  });
}

function tick(now = performance.now()) {
  clearTimeout(timer);
  timer = setTimeout(tick, IDLE_TICK);
  if (painter.waiting) return wake();
  readPads();
  const seconds = Math.max(0, now - lastTick) / 1000;
  lastTick = Math.max(now, lastTick);
  if (run(() => tab.tick(seconds))) wake();
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
function loadFonts(files) {
  const faces = [...files]
    .filter(([path]) => path.startsWith("fonts/"))
    .map(([path, bytes]) => new FontFace(path.slice("fonts/".length), bytes));
  return Promise.all(faces.map(async (face) => document.fonts.add(await face.load())));
}

async function start() {
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  const count = (/** @type {number} */ bytes) => {
    progress.value += (DOWNLOAD_SHARE * bytes) / build.bytes;
  };
  const saves = makeSaves(tell);
  const stored = saves.read().catch(() => tell("unsaved"));
  const published = download(build.python, count).then(publish);
  const downloaded = download(build.arcade, count);
  const unpacked = downloaded.then(unpack);
  const [runtime, started, arcade, files] = await Promise.all([
    published,
    published.then(startPython),
    downloaded,
    unpacked,
    unpacked.then(loadFonts),
  ]);
  python = started;
  install(python, files);

  const history = watchHistory(tell);
  const workers = makeWorkers(tell, runtime, arcade, build.solvers);
  const mirror = makeMirror(tell, stage, history.follow);
  const devices = { speaker: makeSpeaker(tell), files: makeFiles(tell), sockets: makeSockets(tell) };
  const page = { painter, saves, workers, mirror, ...devices };
  const copies = (await stored) ?? {};
  const address = new URL(".", location.href).href;
  const facts = { view: viewOf(stage), keyboard: keyboardKind(), address, copies };
  python.runPython("import importlib; importlib.invalidate_caches()");
  tab = python.pyimport("pentacade.browser.tab").Tab(page, python.toPy(facts));
  Object.assign(globalThis, { pentacade: { python, tab, painter } }); // For tests and debugging.

  watchWindow(tell, stage);
  history.openLink();
  lastTick = performance.now();
  tick();
  await painter.waiting;
  byId("curtain").hidden = true;
  performance.mark("lobby");
  watchKeys(tell, (code, command) => run(() => tab.claims(code, command)));
  watchPointers(tell, stage);
  addEventListener("focus", () =>
    saves.read().then(
      (copies) => tell("copies", copies),
      () => tell("unsaved"),
    ),
  );
  // Neither is needed yet, and a failure shows when it is. The second finds the first's download.
  await workers.prefetch().catch(() => {});
  await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((error) => {
  if (error instanceof DownloadError) {
    return giveUp("The arcade could not be downloaded. Check the connection.");
  }
  giveUp("The arcade could not start. This browser may be too old for it.");
  reportError(error);
});
