"""The site's folder. A list in it names the site's own files, and no others are ever touched."""

from contextlib import suppress
from pathlib import Path

from pentacade.browser.site.bytecode import Files
from pentacade.browser.site.downloads import SiteError
from pentacade.core.folders import replace_file

PAGE, LAB_PAGE = "index.html", "lab.html"
OWN_FILES = "pentacade-site.txt"


def check_folder(folder: Path) -> None:
    """Refuse a folder that holds something else. Hidden files, such as `.git`, do not count."""
    if not folder.exists() or (folder / OWN_FILES).is_file():
        return
    if not folder.is_dir():
        raise SiteError(f"{folder} is a file. Name a new or empty folder for the site.")
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise SiteError(f"{folder} holds other files. Name a new or empty folder for the site.")


def own_files(folder: Path) -> list[str]:
    """List the files of the site that is in a folder."""
    listing = folder / OWN_FILES
    names = listing.read_text("utf-8", "replace").splitlines() if listing.is_file() else []
    inside = folder.resolve()
    return [name for name in names if inside in (folder / name).resolve().parents]


def write_folder(folder: Path, files: Files) -> None:
    """Write the files in their order, then delete what is left of an earlier build."""
    folder.mkdir(parents=True, exist_ok=True)
    earlier = [name for name in own_files(folder) if name not in files]
    replace_file(folder / OWN_FILES, "\n".join([*earlier, *files]).encode(), durable=False)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        replace_file(folder / name, content, durable=False)
    for name in sorted(earlier, key=lambda name: -name.count("/")):  # Inner folders go first.
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # It is not empty.
            (folder / name).parent.rmdir()
    replace_file(folder / OWN_FILES, "\n".join(files).encode(), durable=False)
