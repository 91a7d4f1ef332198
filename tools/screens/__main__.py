"""Save a picture of every screen, or check each, by playing the real arcade without a display."""

import re
import traceback
from fnmatch import fnmatch
from pathlib import Path

import click

from tools.screens import SCREENS
from tools.screens.check import faults_of


def _read_size(_context: object, _parameter: object, text: str) -> tuple[int, int]:
    if size := re.fullmatch(r"([1-9]\d{2,3})[x×]([1-9]\d{2,3})", text.lower()):
        return int(size[1]), int(size[2])
    raise click.BadParameter("Write a width and a height in pixels, such as 1280x720.")


@click.command(help=__doc__)
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option("--size", default="1280x720", show_default=True, callback=_read_size)
@click.option("--only", metavar="NAME", multiple=True, help="A screen, or a pattern like 'pig-*'.")
@click.option("--touch", is_flag=True, help="Lay the screens out for fingers.")
@click.option("--check", is_flag=True, help="List what is amiss on phones and tablets.")
def main(
    folder: Path | None, size: tuple[int, int], only: tuple[str, ...], touch: bool, check: bool
) -> None:
    """Go on past a screen that cannot be reached, and fail at the end."""
    if not (folder or check):
        raise click.UsageError("Name a folder for the pictures, or use --check.")
    names, missed, faulty = _matching(only or ("*",)), [], []
    for name in names:
        try:
            if folder:
                _save(name, folder.absolute() / f"{name}.png", size, touch)
            if check and (faults := faults_of(SCREENS[name])):
                click.echo("\n  ".join([f"{name}:", *faults]))
                faulty.append(name)
        except Exception:
            traceback.print_exc()
            missed.append(name)
    if missed:
        raise click.ClickException(f"These screens were not reached: {', '.join(missed)}.")
    if faulty:
        raise click.ClickException(f"{len(faulty)} of {len(names)} screens have faults.")
    if check:
        click.echo(f"No faults in {len(names)} of {len(SCREENS)} screens.")


def _matching(patterns: tuple[str, ...]) -> list[str]:
    for pattern in patterns:
        if not any(fnmatch(name, pattern) for name in SCREENS):
            raise click.UsageError(f"There is no screen {pattern}. Try: {', '.join(SCREENS)}.")
    return [name for name in SCREENS if any(fnmatch(name, pattern) for pattern in patterns)]


def _save(name: str, path: Path, size: tuple[int, int], touch: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with SCREENS[name].visit(size, touch) as driver:
        driver.screenshot(path)
    click.echo(path)


if __name__ == "__main__":
    main()
