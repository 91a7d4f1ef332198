"""Reads a record that a person may have typed. It takes the game to tell `Roll: 4` from a header.

A record that is sound as it stands keeps its meaning: each liberty is taken only with lines that
would otherwise be refused.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile

from pentacade.core.errors import BadFile
from pentacade.core.game import Game
from pentacade.core.handwritten.events import Event, Movers, read_events, without_first_column
from pentacade.core.handwritten.headers import Headers
from pentacade.core.handwritten.labels import is_note, labelled, uncommented
from pentacade.core.record import NO_GAME, Line, Record, at_line, meaningful_lines
from pentacade.core.words import listed, quoted

MOST_COLUMNS = 3  # before a move: a bullet, a number and a name


def read_record(text: str, find_game: Callable[[str], Game]) -> Record:
    """Read a record, or raise `BadFile`. Its `notices` say how doubtful lines were read."""
    lines = list(meaningful_lines(text))
    top = next((n for n, line in enumerate(lines) if labelled(line.text)[0].lower() == "game"), -1)
    if top < 0:
        raise BadFile(NO_GAME)
    with at_line(lines[top].number):
        headers = Headers(find_game(uncommented(labelled(lines[top].text)[1])))
    title = [line for line in lines[:top] if not headers.take(line)]
    body = list(dropwhile(headers.take, lines[top:]))
    headers.skip_title(title)
    movers = Movers([player.name for player in headers.game.complete(headers.record()).players])
    events = _events(body, headers, movers)
    if any(event.label for event in events):
        _check_labels(events, headers, movers)
    notices = (*headers.notices, *_hidden_moves(text, movers))
    return replace(headers.record([event.move for event in events]), notices=notices)


def _events(body: Sequence[Line], headers: Headers, movers: Movers) -> list[Event]:
    events = list(_moves_among(body, headers, movers))
    for _ in range(MOST_COLUMNS):
        lines = events and without_first_column([event.written for event in events], movers)
        if not lines or not _is_refused(events, events[0], headers):
            break
        events = list(_moves_among(lines, headers, movers))
    return events


def _moves_among(lines: Sequence[Line], headers: Headers, movers: Movers) -> Iterator[Event]:
    """Pass over notes, and refuse a header that stands among the moves."""
    first = None
    for event in read_events(lines, movers):
        if event.label and (name := headers.names.find(event.label)):
            if first and first.label and not first.move.mover:
                raise headers.no_such_option(first.label, first.written)
            raise BadFile(
                f"The {name.capitalize()} header comes after {quoted(lines[0].text)} on line "
                f"{lines[0].number}. Put headers above the moves, and # before a comment.",
                event.written.number,
            )
        if not is_note(event.label):
            first = first or event
            yield event


def _check_labels(events: Sequence[Event], headers: Headers, movers: Movers) -> None:
    """If a line is no move with its label, say what else the label may have been meant as."""
    fault = _fault(events, headers)
    event = next((e for e in events if fault and e.label and e.move.number == fault.line), None)
    if fault is None or event is None or event.move.mover:
        return
    if event is events[0] and headers.names.nearest(event.label):
        raise headers.no_such_option(event.label, event.written)
    rest = uncommented(event.written.text).partition(event.label)[2].lstrip(' ":=')
    bare = event._replace(move=Line(" ".join(rest.split(":")), fault.line))
    others = [bare if other is event else other for other in events]
    if any(map(str.isalpha, rest)) and not _is_refused(others, bare, headers):
        raise BadFile(
            f"There is no player {quoted(event.label)}, only {listed(map(quoted, movers.names))}. "
            f"Name each player at the top, as in {quoted(f'Player: {event.label}')}.",
            fault.line,
        )
    if event is events[0]:
        hint = f"If it is a header, there is no option {quoted(event.label.lower())}."
        raise BadFile(f"{fault.reason} {hint} {headers.advice}", fault.line)


def _is_refused(events: Sequence[Event], event: Event, headers: Headers) -> bool:
    fault = _fault(events, headers)
    return fault is not None and fault.line == event.move.number


def _fault(events: Sequence[Event], headers: Headers) -> BadFile | None:
    try:
        headers.game.replay(headers.record([event.move for event in events]))
    except BadFile as fault:
        return fault
    return None


def _hidden_moves(text: str, movers: Movers) -> Iterator[str]:
    """Point out that `#1: roll 4` is a comment, even where a player is called `#1`."""
    if any(name.startswith("#") for name in movers.names):
        for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
            if line.startswith("#") and (name := movers.split(line)[0]):
                yield (
                    f"Line {number}: This was read as a comment, since it starts with #. "
                    f"If it is a move, leave out the name {quoted(name)}."
                )
                return
