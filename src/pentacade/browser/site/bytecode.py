"""Python compiled ahead for Pyodide, which would spend most of its start on compiling."""

import hashlib
import json
import logging
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from pentacade.browser.site.downloads import PYODIDE, site_cache
from pentacade.core.folders import write_whole

Files = Mapping[str, bytes]

KEEP_DOCSTRINGS, DROP_DOCSTRINGS = 0, 2  # Python's levels of optimisation.

log = logging.getLogger(__name__)


def compiler() -> str:
    """Return the version of the Node.js that is there to run Pyodide in, if there is one."""
    if not (node := shutil.which("node")):
        return ""
    return subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()


def compiled(files: Files, pyodide: Path, level: int, spared: int = 0) -> dict[str, bytes]:
    """Replace each source by its bytecode. What cannot be compiled still works, more slowly.

    Starting the compiler takes seconds, so up to `spared` new sources are left as they are.
    """
    folder = site_cache() / f"bytecode-{PYODIDE}"
    keys = {
        name: hashlib.sha256(f"{level} {name} ".encode() + content).hexdigest()[:32]
        for name, content in files.items()
        if name.endswith(".py")
    }
    new = {name: key for name, key in keys.items() if not (folder / key).exists()}
    if len(new) > spared and compiler():
        _compile(files, new, pyodide, level, folder)
    result = dict(files)
    for name, key in keys.items():
        if (folder / key).exists():
            del result[name]
            result[f"{name}c"] = (folder / key).read_bytes()
    return result


def _compile(files: Files, keys: Mapping[str, str], pyodide: Path, level: int, kept: Path) -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        for source, key in keys.items():
            (scratch / f"{key}.py").write_bytes(files[source])
        jobs = [(key, source, level) for source, key in keys.items()]
        (scratch / "jobs.json").write_text(json.dumps(jobs))
        script = Path(__file__).with_name("compile.mjs")
        command = ["node", str(script), str(pyodide.resolve()), name]
        if subprocess.run(command, capture_output=True).returncode:
            log.warning("Node.js %s cannot run Pyodide, so the site will start slowly.", compiler())
        for path in scratch.glob("*.pyc"):
            write_whole(kept / path.stem, path.read_bytes())
