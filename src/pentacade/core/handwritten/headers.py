"""The top of a typed record: a title, notes, options and who played."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from pentacade.core.errors import BadFile
from pentacade.core.game import Game
from pentacade.core.handwritten.events import Movers, read_events
from pentacade.core.handwritten.labels import (
    PLAYER,
    PLAYERS,
    HeaderNames,
    is_note,
    labelled,
    seat_in,
    uncommented,
)
from pentacade.core.options import whole_number
from pentacade.core.record import MOST_SEATS, NAMING, Header, Line, Record, assemble, plain
from pentacade.core.words import listed, quoted

LONGEST_TITLE = 20  # lines
BETWEEN_NAMES = re.compile(r"[,;|\t&/]| (?:and|vs?\.?|versus) ", re.IGNORECASE)
# A bot's path may hold a slash.
BETWEEN_PLAYERS = re.compile(r"[,;|\t&]| (?:and|vs?\.?|versus|/) ", re.IGNORECASE)


class Headers:
    """Takes a record's lines from the top, until one of them is no header."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.names = HeaderNames(game)
        self.notices: list[str] = []
        self._settings: list[Header] = []
        self._naming: list[Header] = []
        self._seats: dict[int, Line] = {}
        self._counted: Line | None = None  # as in `Players: 2`

    def take(self, line: Line) -> bool:
        """Take in a header or a note. Return False for any other line."""
        label, value = labelled(line.text)
        name, seat = self.names.find(label), seat_in(label)
        if name == PLAYER:
            self._seat(self._free_seat(), replace(line, text=value))
        elif name == PLAYERS:
            self._seat_several(replace(line, text=uncommented(value)))
        elif name in NAMING:
            self._naming.append(Header(name, replace(line, text=value)))
        elif name:
            self._settings.append(Header(name, replace(line, text=uncommented(value))))
        elif seat is not None:
            # "Player 1" is also what a player with no name is called before a move.
            if self._is_a_move(value) or (seat in self._seats and " " in value):
                return False
            self._seat(seat, replace(line, text=value))
        else:
            return is_note(label) and not self._is_a_name(label)
        return True

    def skip_title(self, lines: Sequence[Line]) -> None:
        """Pass over the lines above `Game` that are no headers, unless one may be meant as more."""
        for number, line in enumerate(lines):
            label, words = labelled(line.text)[0], plain(line.text[:200]).split()
            if number == LONGEST_TITLE:
                reason = f"A title has at most {LONGEST_TITLE} lines. Put # before further ones."
                raise BadFile(reason, line.number)
            if self.names.nearest(label):
                raise self.no_such_option(label, line)
            is_a_setting = len(words) == 2 and self._is_a_setting(*words)
            if is_a_setting or (len(words) > 1 and self._is_a_move(line.text)):
                raise BadFile(
                    f"{quoted(line.text)} could be a title, or part of the game. Put # before a "
                    "title, a colon in a header, and moves below the headers.",
                    line.number,
                )
            if label:
                self._notice(line, f"{quoted(line.text)} was read as a title, and sets nothing.")

    def no_such_option(self, label: str, line: Line) -> BadFile:
        """Refuse a line that looks like a header, and say what it may have meant."""
        nearest = self.names.nearest(label)
        advice = f"Did you mean {nearest.capitalize()}?" if nearest else self.advice
        return BadFile(f"There is no option {quoted(label.lower())}. {advice}", line.number)

    @property
    def advice(self) -> str:
        return f"Try {listed(self.names.options or [PLAYER], 'or')}, or put # before a note."

    def record(self, events: Sequence[Line] = ()) -> Record:
        """Put the headers above some events."""
        seats = max(self._seats, default=-1) + 1
        if self._counted:
            wanted = int(self._counted.text)
            if seats > wanted:
                reason = f"This says {wanted}, but {seats} players are named."
                raise BadFile(reason, self._counted.number)
            seats = wanted
        nameless = Line("", self._counted.number if self._counted else None)
        players = [Header(PLAYER, self._seats.get(seat, nameless)) for seat in range(seats)]
        return assemble([*self._settings, *players, *self._naming], events)

    def _free_seat(self) -> int:
        return next(seat for seat in count() if seat not in self._seats)

    def _seat(self, seat: int, name: Line) -> None:
        if seat in self._seats:
            raise BadFile(f"Player {seat + 1} is given twice. Keep one.", name.number)
        if seat == MOST_SEATS:
            raise BadFile(f"No game seats more than {MOST_SEATS} players.", name.number)
        self._seats[seat] = name
        # Such a name may be in a record that Pentacade wrote, so it stands as it is.
        shown, parts = quoted(name.text), BETWEEN_NAMES.split(name.text, maxsplit=1)
        if "bot:" in name.text.lower():
            return
        if len(parts) > 1 and all(part.strip() for part in parts):
            first, second = (quoted(f"Player: {part.strip()}") for part in parts)
            how = f"To seat two, write {first} and {second} on lines of their own."
            self._notice(name, f"{shown} was read as one player's name. {how}")
        elif " # " in name.text:
            how = "Put a comment about a player on a line of its own."
            self._notice(name, f"{shown} was read as the whole name. {how}")

    def _seat_several(self, line: Line) -> None:
        if (number := whole_number(line.text)) is not None:
            if not 1 <= number <= MOST_SEATS:
                raise BadFile(f"No game seats {number} players.", line.number)
            self._counted = replace(line, text=str(number))
            return
        parts = (part.strip(' "') for part in BETWEEN_PLAYERS.split(line.text))
        names = [name for name in parts if name]
        if len(names) == 1 and " " in names[0] and "bot:" not in names[0].lower():
            raise BadFile(
                f"{quoted(names[0])} could be one name or several. "
                "Put commas between names, or write Player for one.",
                line.number,
            )
        for name in names:
            self._seat(self._free_seat(), replace(line, text=name))

    def _is_a_name(self, label: str) -> bool:
        return any(name.text.casefold() == label.casefold() for name in self._seats.values())

    def _is_a_setting(self, label: str, value: str) -> bool:
        """Tell `Goal 50`, which has lost its colon, from `Game night`."""
        name = self.names.find(label)
        if name in (PLAYER, PLAYERS):
            return True
        if name in (None, "game"):
            return False
        return self._replays([Header("game", Line(self.game.id)), Header(name, Line(value))])

    def _is_a_move(self, text: str) -> bool:
        """Say whether text could open the game. One word is too little: R may be a name."""
        moves = [event.move for event in read_events([Line(text)], Movers(()))]
        return any(not move.text.isalpha() for move in moves) and self._replays(
            self._settings, *moves
        )

    def _replays(self, headers: Sequence[Header], *events: Line) -> bool:
        try:
            self.game.replay(assemble(headers, events))
        except BadFile:
            return False
        return True

    def _notice(self, line: Line, text: str) -> None:
        self.notices.append(f"Line {line.number}: {text}")
