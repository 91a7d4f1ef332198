// Downloads Python and the arcade, and joins `browser/tab.py` to the page.

import { makeFiles } from "./files.js";
import { watchHistory } from "./history.js";
import { keyboardKind, viewOf, watchKeys, watchPointers, watchWindow } from "./input.js";
import { makeLater } from "./later.js";
import { makeLoop } from "./loop.js";
import { byId, makeMirror } from "./mirror.js";
import {
  DownloadError,
  download,
  downloadOnce,
  install,
  loadFonts,
  publish,
  startPython,
  unpack,
} from "./packs.js";
import { makePainter } from "./painter.js";
import { makeSaves } from "./saves.js";
import { makeSockets } from "./sockets.js";
import { makeSpeaker } from "./speaker.js";
import { makeWorkers } from "./workers.js";

const DOWNLOAD_SHARE = 0.85; // of the progress bar

/** @type {Build} */
const build = JSON.parse(byId("build").textContent ?? "");
const solvers = downloadOnce(build.solvers);

/** Get all that the lobby needs. */
async function load() {
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  const count = (/** @type {number} */ bytes) => {
    progress.value += (DOWNLOAD_SHARE * bytes) / build.bytes;
  };
  const published = download(build.python, count).then(publish);
  const downloaded = download(build.arcade, count);
  const unpacked = downloaded.then(unpack);
  const [runtime, python, arcade, files] = await Promise.all([
    published,
    published.then(startPython),
    downloaded,
    unpacked,
    unpacked.then(loadFonts),
  ]);
  install(python, files);
  return { runtime, python, arcade };
}

async function start() {
  const { runtime, python, arcade } = await load();
  const stage = byId("stage");
  const painter = makePainter(/** @type {HTMLCanvasElement} */ (byId("canvas")));
  const loop = makeLoop(python, painter);
  const { tell } = loop;
  const later = makeLater(python, build.later);
  // Only the lab page can set this, as `frameElement` is null under a page of another site.
  const table = /** @type {TableFrame | null} */ (frameElement)?.table;
  const guest = table && (await import("./lab/table.js")).asGuest(table, tell);
  const allPacks = () =>
    Promise.all([arcade, solvers(), ...later.downloads(), ...(table ? [table.pack] : [])]);

  const history = guest ? guest.history : watchHistory(tell);
  const page = {
    painter,
    speaker: makeSpeaker(tell),
    files: makeFiles(tell, later.needAll),
    later,
    history,
    saves: { ...makeSaves(tell), ...guest?.saves },
    workers: makeWorkers(tell, runtime, allPacks, table?.bot),
    sockets: makeSockets(tell),
    mirror: makeMirror(tell, stage, history.follow),
  };
  const copies = (await page.saves.read().catch(() => tell("unsaved"))) ?? {};
  // A stored game or a room may hold a stage of somebody's own. A first lobby holds none.
  if (location.hash || table) await later.needAll();
  else if (Object.keys(copies).length) await later.need("readers");
  const address = new URL(".", location.href).href;
  const facts = { view: viewOf(stage), keyboard: keyboardKind(), address, copies };
  const tab = python.pyimport("pentacade.browser.tab").Tab(page, python.toPy(facts));
  Object.assign(globalThis, { pentacade: { python, tab, painter, later } }); // For tests.

  watchWindow(tell, stage);
  history.openLink();
  loop.start(tab);
  await painter.waiting;
  byId("curtain").hidden = true;
  performance.mark("lobby");
  watchKeys(tell, loop.claims);
  watchPointers(tell, stage);
  page.saves.watchOtherTabs();

  // None of this is needed yet, and whatever fails is tried again when it is.
  await Promise.allSettled([later.needAll(), solvers()]);
  await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((error) => {
  if (error instanceof DownloadError) {
    return giveUp("The arcade could not be downloaded. Check the connection.");
  }
  giveUp("The arcade could not start. This browser may be too old for it.");
  reportError(error);
});
