"""What to do with a file that is dropped on the window, away from a set-up page."""

from functools import partial
from pathlib import Path

from pentacade import catalog
from pentacade.core.errors import BadFile, PentacadeError
from pentacade.core.options import ChoiceOrFile
from pentacade.core.own_files import remember_file
from pentacade.core.record import Record
from pentacade.core.words import printable
from pentacade.pages.navigator import Navigator, Place
from pentacade.pages.parts.spoilers import unless_it_spoils

RECORD_SUFFIXES = (".txt",)


def openable_suffixes() -> list[str]:
    """List how the names of records, decks and stages end."""
    options = (option for game in catalog.GAMES for option in game.options)
    return [*RECORD_SUFFIXES, *(o.suffix for o in options if isinstance(o, ChoiceOrFile))]


def open_dropped(navigator: Navigator, path: Path) -> None:
    """Restore a backup, watch a record, or set up the game that takes such a file as an option."""
    from pentacade.career.backups import is_restorable  # The lobby should not wait for it.

    if is_restorable(path):
        navigator.open(Place.BACKUPS)
        navigator.app.scenes[-1].on_drop(path)
        return
    if path.suffix.lower() == ".py":
        raise BadFile("To play against a bot, pick a stall and drop its file on the set-up page.")
    try:
        record = catalog.load_record(path)
    except BadFile as error:
        _set_up(navigator, path, error)
    else:
        _watch(navigator, record)


def _set_up(navigator: Navigator, path: Path, fault: PentacadeError) -> None:
    for game in catalog.GAMES:
        for option in game.options:
            if not isinstance(option, ChoiceOrFile):
                continue
            try:
                value = option.load(path)
            except PentacadeError as error:
                # Each reader refuses it. The one for this kind of file knows best why.
                if path.suffix.lower() == option.suffix:
                    fault = error
            else:
                remember_file(navigator.store, option, path, value)
                navigator.set_up(game, {option.name: value})
                return
    raise BadFile(f"{printable(path.name)} cannot be opened. {fault}")


def _watch(navigator: Navigator, record: Record) -> None:
    catalog.game_of(record).replay(record)
    unless_it_spoils(navigator, record, partial(navigator.watch, record))
    for notice in record.notices:
        navigator.app.toast(notice)
