"""Puts the site together. Every file but four has its content's hash in its path."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template

import resvg_py

from pentacade.browser.site.bytecode import Files
from pentacade.browser.site.downloads import SiteError, find_pyodide
from pentacade.browser.site.folder import LAB_PAGE, PAGE, check_folder, write_folder
from pentacade.browser.site.lab_page import EDITOR, editor_files, lab_games
from pentacade.browser.site.packs import own_packs, python_pack, readers_pack, solvers_pack
from pentacade.core.progress import Progress, unwatched
from pentacade.core.words import printable
from pentacade.kit.canvas import OWL_SMILING
from pentacade.kit.pictures import bounds, sized, source, svg
from pentacade.kit.theme import INK, PLUM

WEB = Path(__file__).parent.parent / "web"
SERVICE_WORKER, MANIFEST, LICENCES = "service-worker.js", "manifest.json", "licences.txt"
NAMED_PACKS = ("python", "arcade", "solvers", "lab")  # The page installs any other after the lobby.
PAGE_SOURCES = (PAGE, "style.css", f"lab/{LAB_PAGE}", "lab/style.css")
ICON_SIZES = (192, 512)
ICON_MARGIN = 0.3  # Of the owl's size. A phone may cut the icon to a circle.


def build_site(
    folder: Path, pyodide: Path | None = None, progress: Progress = unwatched, spared: int = 0
) -> int:
    """Write the site, and return its size in bytes."""
    with _disk_faults_explained():
        check_folder(folder)
        write_folder(folder, files := make_site(pyodide, progress, spared))
    return sum(map(len, files.values()))


def make_site(
    pyodide: Path | None = None, progress: Progress = unwatched, spared: int = 0
) -> dict[str, bytes]:
    """Return each file of the site by its path. `bytecode.compiled` explains `spared`."""
    with _disk_faults_explained():
        may_fetch, pyodide = pyodide is None, find_pyodide(pyodide)
        makers: list[Callable[[], Files]] = [
            lambda: {"python": python_pack(pyodide)},
            lambda: own_packs(pyodide, spared),
            lambda: {"readers": readers_pack(pyodide)},
            lambda: {"solvers": solvers_pack(pyodide, progress)},
        ]
        packs: dict[str, bytes] = {}
        for done, make in enumerate(makers):
            progress("Building the site", done / len(makers))
            packs |= make()
        return site_files(packs, editor_files(may_fetch))


@contextmanager
def _disk_faults_explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = f" ({printable(str(error.filename))})" if error.filename else ""
        raise SiteError(f"The site could not be built: {error.strerror}{place}.") from None


def site_files(packs: Files, editor: Files) -> dict[str, bytes]:
    """Put the pages around the packs."""
    pack_names = {name: f"{name}-{_hash([pack])}.pack" for name, pack in packs.items()}
    scripts = {path.name: path.read_bytes() for path in sorted(WEB.glob("*.js"))}
    worker = scripts.pop(SERVICE_WORKER)
    own = {f"lab/{path.name}": path.read_bytes() for path in sorted(WEB.glob("lab/*.js"))}
    own |= {**scripts, **editor} | {f"icon-{size}.png": _icon(size) for size in ICON_SIZES}
    own[LICENCES] = (WEB / LICENCES).read_bytes()
    folder = f"page-{_hash(own.values())}"
    files = {f"{folder}/{name}": content for name, content in own.items()}
    files |= {pack_names[name]: pack for name, pack in packs.items()}

    sources = [(WEB / name).read_text("utf-8") for name in PAGE_SOURCES]
    template, style, lab_template, lab_style = sources
    build_id = _hash([*map(str.encode, [*files, *sources]), worker])
    build = {
        "id": build_id,
        "bytes": len(packs["python"]) + len(packs["arcade"]),
        **{name: pack_names[name] for name in NAMED_PACKS},
        "later": {name: file for name, file in pack_names.items() if name not in NAMED_PACKS},
    }
    modules = [name for name in scripts if name != "worker.js"]
    preloads = [f'<link rel="modulepreload" href="{folder}/{name}" />' for name in modules]
    logo = source(OWL_SMILING).replace("<svg", '<svg aria-hidden="true"', 1)
    shared = {"folder": folder, "build": json.dumps(build), "logo": logo}
    page = Template(template).substitute(shared, style=style, preloads="".join(preloads))
    lab_page = Template(lab_template).substitute(
        shared,
        style=lab_style,
        games=json.dumps(lab_games()).replace("<", "\\u003c"),
        editor=f'<script defer src="{folder}/{EDITOR}"></script>' if editor else "",
    )
    kept = json.dumps({"id": build_id, "files": list(files)})
    return files | {
        MANIFEST: _manifest(folder),
        LAB_PAGE: lab_page.encode(),
        SERVICE_WORKER: worker.replace(b'"$build"', json.dumps(kept).encode()),
        PAGE: page.encode(),
    }


def _manifest(folder: str) -> bytes:
    icons = [
        {
            "src": f"{folder}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    names = {"name": "Pentacade", "short_name": "Pentacade", "start_url": ".", "scope": "."}
    look = {"display": "standalone", "background_color": INK, "theme_color": INK, "icons": icons}
    return json.dumps(names | look, indent=2).encode()


def _icon(size: int) -> bytes:
    _, _, width, height = bounds(OWL_SMILING)
    side = max(width, height) * (1 + 2 * ICON_MARGIN)
    place = f"translate({(side - width) / 2} {(side - height) / 2})"
    ground = f'<rect width="{side}" height="{side}" fill="{PLUM}"/>'
    picture = svg(f'{ground}<g transform="{place}">{sized(OWL_SMILING, 1)}</g>', 0, 0, side, side)
    return resvg_py.svg_to_bytes(
        svg_string=picture, width=size, height=size, skip_system_fonts=True
    )


def _hash(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]
