"""`pentacade stats`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import date
from itertools import groupby

import click

from pentacade import catalog
from pentacade.career.challenges import daily_streak
from pentacade.career.head_to_head import head_to_head
from pentacade.career.levels import recommend
from pentacade.career.reviews import regrade
from pentacade.career.ribbons import FAIR, Quest, ladder_of, ribbons_of
from pentacade.career.stats import GRADES_CHARTED, Board, Dice, boards, day_streak
from pentacade.cli.common import json_flag, report
from pentacade.core.columns import columns
from pentacade.core.errors import BadOption
from pentacade.core.words import listed, plural, quoted
from pentacade.storage import Store
from pentacade.terminal.progress import progress_bar

HIGH_SCORES_SHOWN = 5
GRADES_SHOWN = 10


@click.command()
@click.option("--player", metavar="NAME", help="Show only this person's statistics.")
@click.option("--ribbons", is_flag=True, help="Also say how to earn the other ribbons.")
@json_flag
def stats(player: str | None, ribbons: bool, as_json: bool) -> None:
    """Print high scores and each player's statistics."""
    with Store(strict=True) as store:
        people = _chosen(store.profiles(), player)
        with progress_bar() as progress:
            regrade(store, progress)
        computers = [] if player else store.people.computers()
        tables = [b for game in catalog.GAMES for b in boards(store, game, HIGH_SCORES_SHOWN)]
        if player is not None:
            tables = [board for board in tables if _has_place(board, player)]
        dice = {name: Dice(store.people.faces(name, computer=True)) for name in computers}
        fields = {
            "high_scores": [_board_fields(board) for board in tables],
            "players": [_person_fields(store, name) for name in people if as_json],
            "computers": [{"name": name, **_dice_fields(dice[name])} for name in computers],
        }
        sections = [
            *map(_board_lines, tables),
            *(_person_lines(store, name, ribbons) for name in people if not as_json),
            *([f"{name} (computer)", *_dice_lines(dice[name])] for name in computers),
        ]
        filled = [section for section in map(list, sections) if len(section) > 1]
    lines = [line for section in filled for line in ("", *section)][1:]
    report(as_json, fields, lines or ["There are no statistics yet."])


def _chosen(profiles: Sequence[str], player: str | None) -> Sequence[str]:
    if player is None:
        return profiles
    if found := [name for name in profiles if name.casefold() == player.casefold()]:
        return found
    known = f"Try {listed(profiles, 'or')}." if profiles else "Nobody has played yet."
    raise BadOption(f"There is no player {quoted(player)}. {known}")


def _has_place(board: Board, player: str) -> bool:
    return any(entry.player.casefold() == player.casefold() for entry in board.entries)


def _board_fields(board: Board) -> dict[str, object]:
    entries = [{"player": e.player, "value": e.value, "id": e.saved_id} for e in board.entries]
    return {"game": board.game.id, "rules": board.ruleset, "table": board.name, "best": entries}


def _dice_fields(dice: Dice) -> dict[str, object]:
    return {"faces": dice.counts, "expected": dice.expected}


def _person_fields(store: Store, name: str) -> dict[str, object]:
    games = [
        {
            **asdict(totals),
            "quality": [g.quality for g in store.people.grades(name, totals.game, GRADES_CHARTED)],
            "ladder": {r.name: n for r, n in ladder_of(store, name, catalog.find(totals.game))},
        }
        for totals in store.people.totals(name)
    ]
    return {
        "name": name,
        "day_streak": day_streak(store, name, date.today()),
        "daily_streak": daily_streak(store, name, date.today()),
        "games": games,
        "ribbons": [_ribbon_fields(quest) for quest in ribbons_of(store, name)],
        "head_to_head": [asdict(tally) for tally in head_to_head(store, name)],
        **_dice_fields(Dice(store.people.faces(name))),
    }


def _ribbon_fields(quest: Quest) -> dict[str, object]:
    return {
        "title": quest.ribbon.title,
        "game": quest.game and quest.game.id,
        "how": quest.ribbon.how,
        "earned": quest.earned and quest.earned.day.isoformat(),
    }


def _board_lines(board: Board) -> Iterator[str]:
    yield f"High scores: {board.game.title} ({board.ruleset}), {board.name}"
    rows = [
        (f"{place}.", entry.player, board.show(entry.value), f"{entry.played:%Y-%m-%d}")
        for place, entry in enumerate(board.entries, start=1)
    ]
    yield from columns(rows, indent=2)


def _person_lines(store: Store, name: str, every_ribbon: bool) -> Iterator[str]:
    streak = day_streak(store, name, date.today())
    yield f"{name}, {plural(streak, 'day')} in a row" if streak > 1 else name
    for totals in store.people.totals(name):
        game = catalog.find(totals.game)
        line = f"  {game.title}: {plural(totals.played, 'game')}"
        if totals.contests:
            line += f", won {totals.won} of {totals.contests}"
            line += f", streak {totals.streak} (best {totals.best_streak})"
        yield line
        if grades := store.people.grades(name, game.id, GRADES_SHOWN):
            chart = " ".join(f"{grade.quality:.0%}" for grade in grades)
            yield f"    Right decisions, oldest game first: {chart}"
        if advice := recommend(store, game, name):
            yield f"    Recommended level: {advice.level}"
        if beaten := [rung.name for rung, wins in ladder_of(store, name, game) if wins]:
            yield f"    Has beaten {listed(beaten)}"
    if days := daily_streak(store, name, date.today()):
        yield f"  Daily challenge: {plural(days, 'day')} in a row"
    for tally in head_to_head(store, name):
        counts = f"{tally.ahead} ahead, {tally.behind} behind, {tally.level} level"
        yield f"  Against {tally.rival}: {counts}"
    yield from _ribbon_lines(ribbons_of(store, name), every_ribbon)
    yield from _dice_lines(Dice(store.people.faces(name)))


def _ribbon_lines(quests: Sequence[Quest], everything: bool) -> Iterator[str]:
    earned = [quest.ribbon.title for quest in quests if quest.earned]
    if everything:
        yield f"  Ribbons, {len(earned)} of {len(quests)}"
        for game, group in groupby(quests, key=lambda quest: quest.game):
            yield f"    {game.title if game else FAIR}"
            rows = [("[x]" if q.earned else "[ ]", q.ribbon.title, q.ribbon.how) for q in group]
            yield from (f"      {box} {title:<20}{how}" for box, title, how in rows)
    elif earned:
        yield f"  Ribbons, {len(earned)} of {len(quests)}: {', '.join(earned)}"


def _dice_lines(dice: Dice) -> Iterator[str]:
    if dice.rolls:
        rows = [
            ("Face", *map(str, range(1, len(dice.counts) + 1))),
            ("Rolled", *map(str, dice.counts)),
            ("Expected", *(f"{dice.expected:.1f}" for _ in dice.counts)),
        ]
        yield from columns(rows, indent=2)
        yield f"  {dice.verdict}"
