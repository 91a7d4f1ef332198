// Compiles the sources in a JSON file for Pyodide, with Pyodide. `bytecode.py` runs this in Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, scratch] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const env = { PYTHONNODEBUGRANGES: "1" }; // A traceback's columns would add a fifth to the download.
const python = await loadPyodide({ indexURL: folder, packageBaseUrl: folder, env });
python.mountNodeFS("/scratch", scratch);
python.runPython(readFileSync(join(scratch, "compile.py"), "utf8"));
