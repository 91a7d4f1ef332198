"""Save a picture of every screen, by playing the real arcade without a display."""

import re
import traceback
from fnmatch import fnmatch
from pathlib import Path

import click

from tools.screens import SCREENS


def _read_size(_context: object, _parameter: object, text: str) -> tuple[int, int]:
    if size := re.fullmatch(r"([1-9]\d{2,3})[x×]([1-9]\d{2,3})", text.lower()):
        return int(size[1]), int(size[2])
    raise click.BadParameter("Write a width and a height in pixels, such as 1280x720.")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--size", default="1280x720", show_default=True, callback=_read_size)
@click.option("--only", metavar="NAME", multiple=True, help="A screen, or a pattern like 'pig-*'.")
@click.option("--touch", is_flag=True, help="Lay the screens out for fingers.")
def main(folder: Path, size: tuple[int, int], only: tuple[str, ...], touch: bool) -> None:
    """Go on past a screen that cannot be reached, and fail at the end."""
    for pattern in only:
        if not any(fnmatch(name, pattern) for name in SCREENS):
            raise click.UsageError(f"There is no screen {pattern}. Try: {', '.join(SCREENS)}.")
    folder.mkdir(parents=True, exist_ok=True)
    missed = []
    for name, screen in SCREENS.items():
        if only and not any(fnmatch(name, pattern) for pattern in only):
            continue
        path = folder.absolute() / f"{name}.png"
        path.unlink(missing_ok=True)
        try:
            with screen.visit(size, touch) as driver:
                driver.screenshot(path)
        except Exception:
            traceback.print_exc()
            missed.append(name)
        else:
            click.echo(path)
    if missed:
        raise click.ClickException(f"These screens were not reached: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
