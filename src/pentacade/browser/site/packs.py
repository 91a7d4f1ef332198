"""The downloads: Python and the arcade, then all that the lobby can do without."""

import gzip
import hashlib
import io
import json
import tarfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path

import pentacade
from pentacade import catalog
from pentacade.browser.site.bytecode import (
    DROP_DOCSTRINGS,
    KEEP_DOCSTRINGS,
    Files,
    compiled,
    compiler,
)
from pentacade.browser.site.downloads import PYODIDE, PYODIDE_FILES, find_numpy, site_cache
from pentacade.core.folders import cache_folder, write_whole
from pentacade.core.options import Choice
from pentacade.core.progress import Progress
from pentacade.core.solver_cache import SolverCache
from pentacade.core.table_game import TableGame
from pentacade.kit.theme import Font

LIBRARIES = ("platformdirs", "pytweening", "segno", "tomli_w")
READING_LIBRARIES = ("chardet",)
LAB_LIBRARIES = ("cloudpickle", "font_fredoka_one", "jinja2", "markupsafe")
DESKTOP_ONLY = (
    *("browser/site/", "browser/web/", "cli/", "envs/", "lab/grading/", "scripting/"),
    *("rooms/server/", "rooms/socket.py", "terminal/", "window/"),
)
# The packs of Pentacade's own files that come after the lobby, with patterns for those in each.
LATER = {"screens": ("games/*/scene*", "games/*/workshop/*", "games/*/art/*", "games/*/sounds/*")}
# The arcade never installs this pack, so no saved game, record or link can make it run a bot.
LAB = ("botfile/*", "browser/bot_seat.py*", "lab/*", "worker/*")
IN_THE_LOBBY = ("games/*/art/stall.svg",)
NATIVE = (".so", ".pyd", ".pyc")  # A library's own are for the machine that builds the site.
UNUSED_PYTHON = (  # segno imports xml.sax, and so http.client.
    *("_pyrepl/", "dbm/", "multiprocessing/", "pydoc_data/", "unittest/", "wsgiref/"),
    *("http/cookie", "http/server.py", "xml/dom/", "xmlrpc/"),
    *("_pydecimal.py", "_pydatetime.py", "_pyio.py", "doctest.py", "ftplib.py"),
    *("imaplib.py", "mailbox.py", "pdb.py", "pickletools.py", "pydoc.py", "smtplib.py"),
)
UNUSED_NUMPY = ("/tests/", "/f2py/", "/include/", "/_examples/", "/_pyinstaller/")
UNUSED_SUFFIXES = (".pyi", ".pxd", ".a")


def python_pack(pyodide: Path) -> bytes:
    """Pack Pyodide, with the part of its standard library that a page can use."""

    def gather() -> Files:
        files = {name: (pyodide / name).read_bytes() for name in PYODIDE_FILES}
        lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}  # It may fetch nothing.
        library = _unzipped(pyodide / "python_stdlib.zip", lambda n: n.startswith(UNUSED_PYTHON))
        return files | {
            "pyodide-lock.json": json.dumps(lock).encode(),
            "python_stdlib.zip": _zipped(compiled(library, pyodide, DROP_DOCSTRINGS)),
        }

    return _kept("python", "", gather)


def own_packs(pyodide: Path, spared: int) -> dict[str, bytes]:
    """Pack Pentacade: the `LAB` and what is `LATER` apart, and the rest with what it needs."""
    fonts = {f"fonts/{font.name}": font.file.read_bytes() for font in Font}
    packs: dict[str, dict[str, bytes]] = {name: {} for name in LATER}
    packs["arcade"] = fonts | _libraries(LIBRARIES, pyodide)
    packs["lab"] = _libraries(LAB_LIBRARIES, pyodide)
    own = _folder(Path(pentacade.__file__).parent, DESKTOP_ONLY)
    for path, content in compiled(own, pyodide, KEEP_DOCSTRINGS, spared).items():
        packs[pack_of(path.partition("/")[2])][path] = content
    return {name: _packed(files, level=6) for name, files in packs.items()}


def pack_of(path: str) -> str:
    """Name the pack that holds one of Pentacade's own files."""
    homes = {"arcade": IN_THE_LOBBY, "lab": LAB} | LATER
    fitting = (name for name, some in homes.items() if any(fnmatchcase(path, p) for p in some))
    return next(fitting, "arcade")


def readers_pack(pyodide: Path) -> bytes:
    """Pack what only a player's own files need."""
    return _packed(_libraries(READING_LIBRARIES, pyodide), level=6)


def solvers_pack(pyodide: Path, progress: Progress) -> bytes:
    """Pack NumPy and the solved tables, so that no player waits for one."""
    wheel, caches = find_numpy(pyodide), list(_usual_tables())

    def gather() -> Files:
        numpy = _unzipped(
            wheel,
            lambda name: name.endswith(UNUSED_SUFFIXES) or any(p in name for p in UNUSED_NUMPY),
        )
        files = compiled(numpy, pyodide, DROP_DOCSTRINGS)
        for cache in caches:
            cache.load(progress, fresh=not cache.path.exists())
            place = cache.path.relative_to(cache_folder()).as_posix()
            files[f"cache/{place}"] = cache.path.read_bytes()
        return files

    return _kept("solvers", " ".join([wheel.name, *(c.path.name for c in caches)]), gather)


def _libraries(names: Sequence[str], pyodide: Path) -> dict[str, bytes]:
    """Copy pure Python libraries from where they are installed."""
    files: dict[str, bytes] = {}
    for name in names:
        if (spec := find_spec(name)) and spec.origin:
            files |= _folder(Path(spec.origin).parent)
    return compiled(files, pyodide, DROP_DOCSTRINGS)


def _usual_tables() -> Iterator[SolverCache]:
    """Yield each game's tables for its usual options, and for each of its other rule sets."""
    for game in catalog.GAMES:
        if isinstance(game, TableGame):
            choices = [option for option in game.options if isinstance(option, Choice)]
            changes = [{option.name: value} for option in choices for value in option.choices]
            settled = (game.settle(change) for change in [{}, *changes])
            yield from dict.fromkeys(c for each in settled for c in game.coaching.caches(each))


def _kept(name: str, inputs: str, gather: Callable[[], Files]) -> bytes:
    """Make a pack that seldom changes, unless the cache has it."""
    recipe = f"{PYODIDE} {compiler()} {inputs}".encode() + Path(__file__).read_bytes()
    path = site_cache() / f"{name}-{hashlib.sha256(recipe).hexdigest()[:16]}.pack"
    if path.is_file():
        return path.read_bytes()
    write_whole(path, pack := _packed(gather(), level=9))
    return pack


def _folder(folder: Path, left_out: tuple[str, ...] = ()) -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        f"{folder.name}/{name}": path.read_bytes()
        for name, path in paths.items()
        if not (name.startswith(left_out) or name.endswith(NATIVE) or "__pycache__" in name)
        and path.is_file()
    }


def _unzipped(path: Path, unused: Callable[[str], bool]) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not (name.endswith("/") or unused(name))]
        return {name: archive.read(name) for name in names}


def _zipped(files: Files) -> bytes:
    """Zip without compressing, which the pack does better."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()


def _packed(files: Files, level: int) -> bytes:
    """Make a pack that is the same whenever its files are."""
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return gzip.compress(content.getvalue(), level, mtime=0)
