"""Puts the site together. Every file but three has its content's hash in its path."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from string import Template

import resvg_py

from pentacade.browser.site.bytecode import Files
from pentacade.browser.site.downloads import SiteError, find_pyodide
from pentacade.browser.site.folder import PAGE, check_folder, write_folder
from pentacade.browser.site.packs import arcade_pack, python_pack, solvers_pack
from pentacade.core.progress import Progress, unwatched
from pentacade.kit.canvas import OWL_SMILING
from pentacade.kit.pictures import bounds, sized, source, svg
from pentacade.kit.theme import INK, PLUM

WEB = Path(__file__).parent.parent / "web"
SERVICE_WORKER, MANIFEST = "service-worker.js", "manifest.json"
ICON_SIZES = (192, 512)
ICON_MARGIN = 0.3  # Of the owl's size. A phone may cut the icon to a circle.


def build_site(
    folder: Path, pyodide: Path | None = None, progress: Progress = unwatched, spared: int = 0
) -> int:
    """Write the site, and return its size in bytes. `bytecode.compiled` explains `spared`."""
    try:
        check_folder(folder)
        pyodide = find_pyodide(pyodide)
        packs = {
            "python": python_pack(pyodide),
            "arcade": arcade_pack(pyodide, spared),
            "solvers": solvers_pack(pyodide, progress),
        }
        files = site_files(packs)
        write_folder(folder, files)
    except OSError as error:
        place = error.filename or folder
        raise SiteError(f"The site could not be built: {error.strerror} ({place}).") from None
    return sum(map(len, files.values()))


def site_files(packs: Files) -> dict[str, bytes]:
    """Return each file of the site by its path."""
    pack_names = {name: f"{name}-{_hash([pack])}.pack" for name, pack in packs.items()}
    scripts = {path.name: path.read_bytes() for path in sorted(WEB.glob("*.js"))}
    worker = scripts.pop(SERVICE_WORKER)
    own = scripts | {f"icon-{size}.png": _icon(size) for size in ICON_SIZES}
    folder = f"page-{_hash(own.values())}"
    files = {f"{folder}/{name}": content for name, content in own.items()}
    files |= {pack_names[name]: pack for name, pack in packs.items()}

    template, style = ((WEB / name).read_text("utf-8") for name in (PAGE, "style.css"))
    build_id = _hash([*map(str.encode, [*files, template, style]), worker])
    build = {"id": build_id, "bytes": len(packs["python"]) + len(packs["arcade"]), **pack_names}
    preloads = [f'<link rel="modulepreload" href="{folder}/{name}" />' for name in scripts]
    page = Template(template).substitute(
        folder=folder,
        style=style,
        build=json.dumps(build),
        preloads="".join(preloads),
        logo=source(OWL_SMILING).replace("<svg", '<svg aria-hidden="true"', 1),
    )
    kept = json.dumps({"id": build_id, "files": list(files)})
    return files | {
        MANIFEST: _manifest(folder),
        SERVICE_WORKER: f"const BUILD = {kept};\n".encode() + worker,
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
