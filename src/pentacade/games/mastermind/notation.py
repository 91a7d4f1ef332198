"""Mastermind's lines in a record, where a guess and its feedback share one: `guess goby 1 2`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pentacade.core.errors import IllegalMove, UnreadableMove
from pentacade.core.players import Player
from pentacade.core.playthrough import Playthrough
from pentacade.core.record import Record, plain
from pentacade.core.words import listed, quoted
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Size, feedback
from pentacade.games.mastermind.rules import (
    CORRECT,
    FEEDBACK,
    GUESS,
    KEEP_ON_PAPER,
    REVEAL,
    SECRET,
    SOLO_GUESSES,
    Mode,
    Move,
    State,
    answer,
)

VERBS = (SECRET, GUESS, FEEDBACK, CORRECT, REVEAL)
UNANSWERED = "?"
CODE_AND_NUMBERS = re.compile(r"([^0-9?=:]*)[=:]?(.*)")


def read(match: Playthrough[State, View, Move], size: Size, line: str) -> list[Move]:
    """Split a line into moves, supplying those that a person would not bother to write."""
    verb, _, rest = line.partition(" ")
    if verb not in VERBS:
        raise UnreadableMove(f"{quoted(verb)} is no event. Start with {listed(VERBS, 'or')}.")
    if match.finished:
        return _after_the_end(match.state, size, rest) if verb == REVEAL else [line]
    boards = match.state.boards
    unwritten = verb != SECRET and len(boards) == 1 and boards[0].secret is None
    moves = [KEEP_ON_PAPER] if unwritten else []
    if verb != GUESS:
        return [*moves, line]
    parts = CODE_AND_NUMBERS.fullmatch(rest)
    assert parts
    code, numbers = size.read(parts[1]), parts[2].strip()
    moves.append(f"{GUESS} {code}")
    if numbers not in ("", UNANSWERED):
        moves.append(f"{FEEDBACK} {numbers}")
    elif not numbers and (secret := match.state.board.answer):
        moves.append(answer(feedback(secret, code)))
    return moves


def _after_the_end(state: State, size: Size, text: str) -> list[Move]:
    """Let a keeper show the secret afterwards, which changes nothing."""
    code = size.read(text)
    answers = [board.answer for board in state.boards]
    if None not in answers and code not in answers:
        raise IllegalMove(f"The secret was {listed(answers, 'or')}, not {code}.")
    return []


def write(match: Playthrough[State, View, Move]) -> list[str]:
    """Write a match's steps as lines."""
    lines: list[str] = []
    for step in match.steps:
        verb, _, rest = step.move.partition(" ")
        if verb == FEEDBACK and lines[-1].startswith(GUESS):
            lines[-1] = lines[-1].replace(UNANSWERED, rest)
        elif verb == GUESS:
            lines.append(f"{step.move} {UNANSWERED}")
        elif step.move != KEEP_ON_PAPER or len(step.after.boards) > 1:
            lines.append(step.move)
    return lines


def with_mode(record: Record) -> Record:
    """Tell the mode of a record that names none from its players and its lines."""
    if "mode" in record.options:
        return record
    verbs = Counter(plain(event.text).partition(" ")[0] for event in record.events)
    players: Sequence[Player] = record.players
    if verbs[SECRET] > 1:
        mode = Mode.DUEL
    elif len(players) > 1:
        mode = Mode.NOTEPAD if players[1].is_person else Mode.REVERSE
    elif verbs[GUESS] > SOLO_GUESSES and not verbs[SECRET]:
        mode, players = Mode.NOTEPAD, [Player("Keeper"), *players]
    else:
        mode = Mode.SOLO
    return replace(record, options={"mode": mode.value, **record.options}, players=tuple(players))
