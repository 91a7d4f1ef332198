"""Pyodide and its NumPy: pinned, fetched once, and kept in the cache."""

import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pentacade.core.errors import PentacadeError
from pentacade.core.folders import cache_folder, replace_file

PYODIDE = "314.0.8"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # What that Pyodide runs.
NUMPY = "2.6.0rc1"  # No final release has a wheel for this platform.
PYODIDE_FILES = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
PATIENCE = 300  # seconds
NO_NPM = (
    "To build the site, install Node.js with npm, "
    f"or give --pyodide a folder that holds Pyodide {PYODIDE}."
)


class SiteError(PentacadeError):
    """The site cannot be built."""


def site_cache() -> Path:
    """Return the folder for all that a build can use again."""
    return cache_folder() / "site"


def find_pyodide(named: Path | None = None) -> Path:
    """Return a folder with Pyodide's files: the one that the user names, or else the cache's."""
    return _checked(named) if named else from_npm("pyodide", PYODIDE, PYODIDE_FILES)


def npm_folder(package: str, version: str) -> Path:
    """Return the place in the cache for a package's files."""
    return site_cache() / f"{package}-{version}"


def from_npm(package: str, version: str, names: Sequence[str]) -> Path:
    """Return the cache's folder with some of a package's files, fetching them if need be."""
    folder = npm_folder(package, version)
    if all((folder / name).is_file() for name in names):
        return folder
    if not (npm := shutil.which("npm")):
        raise SiteError(NO_NPM)
    with TemporaryDirectory() as scratch:
        packed = _fetch(package, [npm, "pack", f"{package}@{version}"], Path(scratch))
        with tarfile.open(packed) as archive:
            for name in names:
                file = archive.extractfile(f"package/{name}")
                assert file is not None
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                replace_file(folder / name, file.read())
    return folder


def find_numpy(pyodide: Path) -> Path:
    """Return NumPy's wheel for Pyodide. A full distribution of Pyodide has one beside it."""
    folder = site_cache()
    wheels = *pyodide.glob(f"numpy-*{PLATFORM}.whl"), *folder.glob(f"numpy-{NUMPY}-*{PLATFORM}.whl")
    if wheels:
        return wheels[0]
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary=:all:", "--python-version", PYTHON]
    with TemporaryDirectory() as scratch:
        wanted = ["--platform", PLATFORM, f"numpy=={NUMPY}"]
        wheel = _fetch("NumPy for the browser", command + wanted, Path(scratch))
        folder.mkdir(parents=True, exist_ok=True)
        replace_file(folder / wheel.name, wheel.read_bytes())
    return folder / wheel.name


def _checked(folder: Path) -> Path:
    for name in PYODIDE_FILES:
        if not (folder / name).is_file():
            raise SiteError(f"{folder} has no {name}. Name the folder of Pyodide {PYODIDE}.")
    if f'"{PYODIDE}"'.encode() not in (folder / "pyodide.mjs").read_bytes():
        raise SiteError(f"{folder} holds another version of Pyodide. The site needs {PYODIDE}.")
    return folder


def _fetch(what: str, command: Sequence[str], scratch: Path) -> Path:
    """Run a command that downloads one file into an empty folder, and return that file."""
    try:
        subprocess.run(command, cwd=scratch, capture_output=True, check=True, timeout=PATIENCE)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        said = (error.stderr or b"").decode(errors="replace").strip().partition("\n")[0]
        raise SiteError(f"Downloading {what} failed. Check the connection. {said}") from None
    return next(scratch.iterdir())
