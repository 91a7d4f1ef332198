"""`pentacade backup` and `pentacade restore`."""

from pathlib import Path

import click

from pentacade.career.backups import load_backup, restored, write_backup
from pentacade.cli.common import json_flag, report
from pentacade.core.words import printable
from pentacade.storage import Store

file_argument = click.argument("file", type=click.Path(readable=False, path_type=Path))


@click.command()
@file_argument
@json_flag
def backup(file: Path, as_json: bool) -> None:
    """Write everyone's games and records to one file."""
    with Store(strict=True) as store:
        written = write_backup(store, file)
    counts = {"games": written.games, "profiles": written.profiles, "stages": written.stages}
    fields = {"file": str(file), **counts}
    report(as_json, fields, [f"Wrote {written.holds} to {printable(str(file))}."])


@click.command()
@file_argument
@json_flag
def restore(file: Path, as_json: bool) -> None:
    """Merge a backup, or a database, into the games here.

    Nothing that is here is lost, and doing it twice adds nothing. From a damaged database, it
    takes all that can be read.
    """
    merge = load_backup(file)
    with Store(strict=True) as store:
        merged = store.merge(merge)
    fields = {
        "added": merged.added,
        "updated": merged.updated,
        "skipped": merged.skipped,
        "damaged": len(merged.damaged),
        "stages": merged.stages["added"] + merged.stages["updated"],
    }
    report(as_json, fields, restored(merged))
