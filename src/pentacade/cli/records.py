"""`pentacade replay` and `pentacade review`: the commands that read a record."""

from pathlib import Path

import click

from pentacade import catalog
from pentacade.career.stats import help_note, helped_names, with_unit
from pentacade.cli.common import json_flag, report
from pentacade.core.match import AnyMatch
from pentacade.core.record import Record
from pentacade.core.review import Review, Split, Verdict
from pentacade.core.review import review as review_match
from pentacade.core.story import Story, turning_point
from pentacade.core.summary import Summary
from pentacade.core.words import listed
from pentacade.terminal.progress import progress_bar
from pentacade.terminal.reviews import review_lines
from pentacade.terminal.streams import notify

record_file = click.argument("file", type=click.Path(readable=False, path_type=Path))


def _load(file: Path) -> Record:
    record = catalog.load_record(file)
    for notice in record.notices:
        notify(notice)
    return record


def result_fields(record: Record, summary: Summary) -> dict[str, object]:
    """Put a completed record's result in the fields that `--json` promises."""
    names = [player.name for player in record.players]
    return {
        "game": record.game,
        "players": names,
        "finished": summary.finished,
        "scores": summary.scores,
        "winners": [names[seat] for seat in summary.winners],
        "assisted": summary.assisted,
        "helped": helped_names(record.players, summary.helped),
        "unit": catalog.game_of(record).score_unit[1],
    }


@click.command()
@record_file
@click.option("--watch", is_flag=True, help="Show it in the window.")
@json_flag
def replay(file: Path, watch: bool, as_json: bool) -> None:
    """Check a record and print its result."""
    record = _load(file)
    game = catalog.game_of(record)
    summary = game.replay(record)
    record = game.complete(record)
    if watch:
        from pentacade.window.launch import open_watch

        open_watch(record)
    state = "finished" if summary.finished else "unfinished"
    lines = [
        f"{game.title} ({summary.ruleset}): {state}{help_note(record.players, summary.helped)}"
    ]
    for player, score in zip(record.players, summary.scores, strict=True):
        lines.append(f"  {player.name}: {with_unit(game, score)}")
    if summary.finished and summary.contested:
        winners = [record.players[seat].name for seat in summary.winners]
        lines.append(f"Won by {listed(winners)}." if winners else "Nobody won.")
    report(as_json, result_fields(record, summary), lines)


@click.command()
@record_file
@json_flag
def review(file: Path, as_json: bool) -> None:
    """Split each player's result into luck and decisions."""
    match = catalog.match_of(_load(file))
    with progress_bar() as progress:
        reviewed = review_match(match, progress)
    names = [player.name for player in match.players]
    players = [
        {
            "name": names[split.seat],
            "start": split.start,
            "luck": split.luck,
            "decisions": split.decisions,
            "opponents": split.opponents,
            "result": split.result,
            **_story_fields(match, reviewed, split),
            **({"notes": notes} if (notes := match.game.results.notes(match, split.seat)) else {}),
        }
        for split in reviewed.splits
    ]
    moves = [
        {
            "player": names[verdict.seat],
            "number": number,
            **_move_fields(verdict, reviewed.scale.slip),
        }
        for number, verdict in enumerate(reviewed.verdicts, start=1)
    ]
    fields = {"players": players, "moves": moves, "exact": reviewed.exact}
    report(as_json, fields, review_lines(match, reviewed, reviewed.splits))


def _story_fields(match: AnyMatch, reviewed: Review, split: Split) -> dict[str, object]:
    point, gain = turning_point(match, reviewed, split), reviewed.scale.gain
    return {
        "luck_gain": gain(split.luck) + 0.0,
        "decisions_gain": gain(split.decisions) + 0.0,
        "story": str(Story(match, reviewed, split).told),
        "turning_point": point and {"move": point.number, "from": point.before, "to": point.after},
    }


def _move_fields(verdict: Verdict, slip: float) -> dict[str, object]:
    on_scale, to_win = verdict.on_scale, verdict.to_win
    fields: dict[str, object] = {"move": verdict.move, "best": on_scale.best, "loss": on_scale.loss}
    fields["right"] = verdict.loss < slip
    fields["habit"] = verdict.habit and verdict.habit.name
    fields["tempting"] = verdict.trap and verdict.trap.move
    if to_win:
        fields |= {
            "win_best": to_win.best,
            "win_chance": to_win.value,
            "win_loss": to_win.loss,
            "win_exact": to_win.exact,
        }
    return fields
