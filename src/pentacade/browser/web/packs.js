// Packs are gzipped tar files, unpacked here so that the download is small from any host.

const BLOCK = 512; // bytes; a tar file is made of these

export class DownloadError extends Error {}

/**
 * Download a pack and return its tar file.
 * @param {string} address
 * @param {(bytes: number) => void} [count] is told of each part as it arrives
 */
export async function download(address, count = () => {}) {
  const counter = new TransformStream({
    transform(part, next) {
      count(part.length);
      next.enqueue(part);
    },
  });
  const unzipper = new DecompressionStream("gzip");
  try {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`${response.status}`);
    return await new Response(response.body.pipeThrough(counter).pipeThrough(unzipper)).blob();
  } catch (cause) {
    throw new DownloadError(address, { cause });
  }
}

/**
 * Return a function that downloads a pack the first time, and again only after a failure.
 * @param {string} address
 */
export function downloadOnce(address) {
  /** @type {Promise<Blob> | undefined} */
  let pack;
  return () => {
    pack ??= download(address).catch((error) => {
      pack = undefined;
      throw error;
    });
    return pack;
  };
}

/**
 * List a tar file's contents by name.
 * @param {Blob} pack
 */
export async function unpack(pack) {
  const bytes = new Uint8Array(await pack.arrayBuffer());
  const decoder = new TextDecoder();
  const field = (/** @type {number} */ start, /** @type {number} */ length) =>
    decoder.decode(bytes.subarray(start, start + length)).split("\0", 1)[0];
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (let header = 0; bytes[header]; ) {
    const [folder, name] = [field(header + 345, 155), field(header, 100)];
    const [start, size] = [header + BLOCK, Number.parseInt(field(header + 124, 12), 8)];
    files.set(folder ? `${folder}/${name}` : name, bytes.subarray(start, start + size));
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
export function loadFonts(files) {
  const faces = [...files]
    .filter(([path]) => path.startsWith("fonts/"))
    .map(([path, bytes]) => new FontFace(path.slice("fonts/".length), bytes));
  return Promise.all(faces.map(async (face) => document.fonts.add(await face.load())));
}

/**
 * Give each of Pyodide's files an address, which the page and its workers can all load.
 * @param {Blob} pack
 * @returns {Promise<Record<string, string>>}
 */
export async function publish(pack) {
  const addresses = [...(await unpack(pack))].map(([name, bytes]) => {
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    return [name, URL.createObjectURL(new Blob([bytes], { type }))];
  });
  return Object.fromEntries(addresses);
}

/**
 * Start Python.
 * @param {Record<string, string>} runtime as `publish` returns it
 * @returns {Promise<Pyodide>}
 */
export async function startPython(runtime) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(runtime["pyodide.mjs"]),
    import(runtime["pyodide.asm.mjs"]),
  ]);
  return loadPyodide({
    createPyodideModule,
    // Pyodide adds the file's name to this, where it is only a fragment.
    indexURL: `${runtime["pyodide.asm.wasm"]}#/`,
    stdLibURL: runtime["python_stdlib.zip"],
    lockFileURL: runtime["pyodide-lock.json"],
    packageBaseUrl: new URL(".", location.href).href,
    env: {
      PENTACADE_HOME: "/data",
      PENTACADE_CACHE: "/arcade/cache",
      PYTHONPATH: "/arcade",
      PYTHONHASHSEED: "0", // Sets then keep one order, so that a seed gives a bot one result.
    },
  });
}

/**
 * Put a pack's files where Python imports from.
 * @param {Pyodide} python
 * @param {Map<string, Uint8Array>} files
 */
export function install(python, files) {
  const { FS } = python;
  const folders = new Set();
  for (const [name, bytes] of files) {
    const path = `/arcade/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bytes, { canOwn: true });
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
}
