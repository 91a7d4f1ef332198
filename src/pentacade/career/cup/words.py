"""A cup in words, for its pages and for a screen reader."""

from pentacade.career.cup.standings import Cup, Event, Standing, Turn, points_by_place
from pentacade.career.cup.terms import terms_of
from pentacade.career.stats import with_unit
from pentacade.core.words import beside, listed, plural

TITLE = "Family Cup"
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")
HELP = "In a cup, a result made with help comes after all those made without."
FREE_HELP = "This cup is gentle, so help costs no place."


def progress(cup: Cup) -> str:
    """Say how far the cup has come."""
    if cup.finished:
        return "Final standings"
    events = plural(len(cup.events), "event")
    return f"After {len(cup.done)} of {events}" if cup.done else f"{events} to play"


def headline(cup: Cup) -> tuple[str, str]:
    """Say who is ahead, and by how much."""
    leaders, lines = cup.leaders, cup.standings
    if not cup.done:
        return "All level", "Good luck!"
    if len(leaders) > 1:
        shared = "The cup is shared" if cup.finished else "Neck and neck"
        return shared, f"on {plural(lines[0].total, 'point')}"
    lead = lines[0].total - lines[1].total
    margin = f"by {plural(lead, 'point')}" if lead else "on events won"
    return f"{leaders[0]} {'wins' if cup.finished else 'leads'}", margin


def verdict(cup: Cup) -> tuple[str, str]:
    """Name the champion of a finished cup, and say what they made."""
    leaders, total = cup.leaders, plural(cup.standings[0].total, "point")
    if len(leaders) > 1:
        who = listed(leaders) if len(leaders) == 2 else "They all"
        return "The cup is shared!", f"{who} made {total}."
    margin = headline(cup)[1].replace("by", "ahead by")
    return f"{leaders[0]} wins the cup!", f"With {total}, {margin}."


def scoring(people: int) -> str:
    """Say what each place is worth."""
    return f"Places win {listed(points_by_place(people))} points."


def outlook(cup: Cup) -> str:
    """Say whether it is still open."""
    hopeful = [name for name in cup.people if cup.can_win(name)]
    if cup.finished or len(hopeful) == 1:
        return ""
    if len(hopeful) == len(cup.people):
        return "Anyone can still take the cup!" if cup.done else "Anyone can take the cup!"
    return f"{len(hopeful)} of you can still take the cup!"


def result(event: Event, name: str) -> str:
    """Write a person's result with its unit, unless it does not count."""
    made = event.results[name]
    if event.is_blank(name):
        return "No result" if made.stopped else "Fell short"
    finished = made.won or event.shared
    return with_unit(event.game, made.score) if finished else f"{made.progress}% of the way"


def results(event: Event) -> str:
    """Write an event's results so far, the best first."""
    places = event.places
    said = (
        beside(name, result(event, name).lower()) + " with help" * event.results[name].helped
        for name in sorted(places, key=places.__getitem__)
    )
    return f"{event.game.title}{'' if event.finished else ' so far'}: {', '.join(said)}."


def who_is_next(turn: Turn) -> str:
    """Name the person to pass the controls to."""
    name, event = turn.players[0], turn.event
    if event.shared:
        return "Play on" if turn.saved_id else f"{name} goes first"
    if event.at_once:
        others = f"{len(turn.players)} more" if turn.players[1:] else name
        return f"Waiting for {others}" if event.results else "All play at once"
    return f"{name}'s turn" if turn.under_way else f"{name} goes first"


def coming(turn: Turn) -> str:
    """Say what is played next, by whom and for what."""
    game = turn.event.game
    lead = f"{game.title} is under way" if turn.under_way else f"Next is {game.title}"
    return f"{lead}. {who_is_next(turn)}. {terms_of(game).aim}."


def table(cup: Cup) -> str:
    """Read the standings out."""
    return "; ".join(map(_line, cup.standings)) + "."


def _line(line: Standing) -> str:
    moved = f", {'up' if line.climb > 0 else 'down'} {abs(line.climb)}" if line.climb else ""
    return f"{ORDINALS[line.place - 1]} {line.name}, {plural(line.total, 'point')}{moved}"


def rules(cup: Cup) -> str:
    """Give the rules of the cup."""
    return (
        f"{scoring(len(cup.people))} Equal results share the better place. "
        f"{FREE_HELP if cup.plan.gentle else HELP} "
        "Most points take the cup, and then most events won. "
        "Every move is saved, so you can go on another day."
    )
