"""`pentacade history` and `pentacade export`: the commands that read stored games."""

import click

from pentacade import catalog
from pentacade.career.stats import helped_names, outcome, scoreline
from pentacade.cli.common import json_flag, report
from pentacade.core.columns import columns
from pentacade.core.saves import SavedGame
from pentacade.core.words import quoted
from pentacade.storage import Store

HEADINGS = ("Id", "Played", "Game", "Result")


@click.command()
@click.option("--player", metavar="NAME", help="List only this person's games.")
@json_flag
def history(player: str | None, as_json: bool) -> None:
    """List the stored games, finished or not, newest first."""
    with Store(strict=True) as store:
        games = sorted(store.games(player=player), key=lambda saved: -saved.id)
    whose = "" if player is None else f" of {quoted(player)}"
    lines = columns([HEADINGS, *map(_row, games)]) if games else [f"No games{whose} are stored."]
    report(as_json, {"games": [_fields(saved) for saved in games]}, lines)


def _row(saved: SavedGame) -> tuple[str, ...]:
    """Put all that can be long in the last column, where it widens no other row."""
    game = catalog.find(saved.game)
    rules = "" if saved.ruleset == game.ruleset(game.settle({})) else f" ({saved.ruleset})"
    result = f"{scoreline(saved)}: {outcome(saved)}{rules}"
    return (str(saved.id), f"{saved.played:%Y-%m-%d %H:%M}", game.title, result)


def _fields(saved: SavedGame) -> dict[str, object]:
    return {
        "id": saved.id,
        "game": saved.game,
        "finished": saved.finished,
        "assisted": saved.assisted,
        "helped": helped_names(saved.players, saved.helped),
        "players": [player.name for player in saved.players],
        "scores": saved.scores,
        "unit": catalog.find(saved.game).score_unit[1],
        "played": saved.played.isoformat(),
    }


@click.command()
@click.argument("saved_id", metavar="ID", type=int)
@json_flag
def export(saved_id: int, as_json: bool) -> None:
    """Print a stored game as a record."""
    with Store(strict=True) as store:
        record = store.record(saved_id)
    if as_json:
        report(True, {"id": saved_id, "game": record.game, "record": str(record)}, ())
    else:
        click.echo(str(record).encode(), nl=False)  # UTF-8 on any terminal, to keep each name.
