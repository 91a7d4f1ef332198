// Bytecode differs with the version of Python, so `bytecode.py` has Pyodide compile its own, in Node.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, scratch] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const env = { PYTHONNODEBUGRANGES: "1" }; // A traceback's columns would add a fifth to the download.
const python = await loadPyodide({ indexURL: folder, packageBaseUrl: folder, env });
python.mountNodeFS("/scratch", scratch);
python.runPython(`
import json, py_compile
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
for key, name, level in json.load(open("/scratch/jobs.json")):
    source, target = f"/scratch/{key}.py", f"/scratch/{key}.pyc"
    py_compile.compile(source, target, name, optimize=level, invalidation_mode=unchecked)
`);
