// Keeps one build of the site, so that it starts offline. The builder fills in BUILD.

/** @type {{id: string, files: string[]}} */
const BUILD = JSON.parse("$build");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const FAMILY = `pentacade ${HOME} `; // Other sites on this host have caches too.
const CACHE = FAMILY + BUILD.id;
const PAGES = [HOME, `${HOME}lab.html`];
const PATIENCE = 3000; // milliseconds for a newer page to arrive, before the kept one is shown

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => {
    // A file's name changes with its content, so an earlier build's copy is as good.
    const kept = await caches.match(file);
    await (kept ? cache.put(file, kept) : cache.add(file));
  };
  await Promise.all(BUILD.files.map(keep));
  for (const address of PAGES) {
    const page = await fetch(address, { cache: "no-cache" });
    if (!(await page.clone().text()).includes(BUILD.id)) throw new Error("The site is changing.");
    await cache.put(address, page);
  }
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
async function newestPage(address) {
  const kept = await caches.match(address, { cacheName: CACHE });
  const signal = kept && AbortSignal.timeout(PATIENCE);
  const fresh = await fetch(address, { cache: "no-cache", signal }).catch(() => Response.error());
  return fresh.ok ? fresh : (kept ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).replace(HOME, "");
  const page = file === "index.html" ? HOME : HOME + file;
  if (PAGES.includes(page)) {
    event.respondWith(newestPage(page));
  } else if (BUILD.files.includes(file)) {
    event.respondWith(caches.match(file).then((kept) => kept ?? fetch(event.request)));
  }
});
