"""Mastermind's lines in a record, where a guess and its feedback share one: `guess goby 1 2`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pentacade.core.errors import BadFile, IllegalMove, UnreadableMove
from pentacade.core.notation import Notation
from pentacade.core.players import Player
from pentacade.core.playthrough import Playthrough
from pentacade.core.record import Record
from pentacade.core.words import listed, quoted
from pentacade.games.mastermind import reading
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Code, Size
from pentacade.games.mastermind.moves import KEEP_ON_PAPER, Guess, Move, Reply, Verb
from pentacade.games.mastermind.options import size_of
from pentacade.games.mastermind.reading import Words
from pentacade.games.mastermind.rules import SOLO_GUESSES, Mode, State

UNANSWERED = "?"
MOST_EVENTS = 5_000
MOST_CORRECTIONS = 100  # Each one has every row checked again.


class MastermindNotation(Notation[State, View, Move]):
    """Supplies the moves that a person would not bother to write, and leaves them out again."""

    def read_event(self, match: Playthrough[State, View, Move], line: str) -> Sequence[Move | str]:
        size, state = size_of(match.options), match.state
        verb, words = reading.split_verb(line)
        if verb is None and not reading.starts_with_code(size, words):
            first = quoted(line.partition(" ")[0])
            raise UnreadableMove(f"{first} is no event. Start with {listed(Verb, 'or')}.")
        if match.finished and verb is Verb.REVEAL:
            _check_late_reveal(state, reading.read_code(size, words))
            return []
        if match.finished or verb is Verb.SECRET:
            return [line]
        unwritten = len(state.boards) == 1 and state.board.secret is None
        moves = _row(size, state, words) if verb in (Verb.GUESS, None) else [line]
        return [KEEP_ON_PAPER, *moves] if unwritten else moves

    def write_events(self, match: Playthrough[State, View, Move]) -> Sequence[str]:
        lines: list[str] = []
        previous = None
        for step in match.steps:
            match previous, step.move:
                case Guess(), Reply(pair):
                    lines[-1] = f"{previous} {pair.spelling}"
                case _, Guess():
                    lines.append(f"{step.move} {UNANSWERED}")
                case _, move if move != KEEP_ON_PAPER or len(step.after.boards) > 1:
                    lines.append(str(move))
            previous = step.move
        return lines


def _row(size: Size, state: State, words: Words) -> Sequence[Move | str]:
    """Read a guess with its feedback, which a known secret can supply."""
    pegs, rest = reading.split_code(size, words)
    guess = Guess(reading.read_code(size, pegs))
    if rest and list(rest) != [UNANSWERED]:
        return [guess, " ".join([Verb.FEEDBACK, *rest])]
    if not rest and (secret := state.board.answer):
        return [guess, Reply(size.clue(secret, guess.code))]
    return [guess]


def _check_late_reveal(state: State, code: Code) -> None:
    """Let a keeper show the secret after the end, which changes nothing."""
    answers = [board.answer for board in state.boards]
    if None not in answers and code not in answers:
        raise IllegalMove(f"The secret was {listed(answers, 'or')}, not {code}.")


def check_length(record: Record) -> None:
    """Refuse a record that is far longer than any game, before any of it is played."""
    if len(record.events) > MOST_EVENTS:
        raise BadFile(
            f"A Mastermind record may have {MOST_EVENTS:,} events at most, "
            f"and this has {len(record.events):,}."
        )
    if (corrections := _verbs(record)[Verb.CORRECT]) > MOST_CORRECTIONS:
        raise BadFile(
            f"A Mastermind record may have {MOST_CORRECTIONS} corrections at most, "
            f"and this has {corrections:,}."
        )


def with_mode(record: Record) -> Record:
    """Tell the mode of a record that names none from its players and its lines."""
    if "mode" in record.options:
        return record
    verbs = _verbs(record)
    players: Sequence[Player] = record.players
    if verbs[Verb.SECRET] > 1:
        mode = Mode.DUEL
    elif len(players) > 1:
        mode = Mode.NOTEPAD if players[1].is_person else Mode.REVERSE
    elif verbs[Verb.GUESS] > SOLO_GUESSES and not verbs[Verb.SECRET]:
        mode, players = Mode.NOTEPAD, [Player("Keeper"), *players]
    else:
        mode = Mode.SOLO
    return replace(record, options={"mode": mode.value, **record.options}, players=tuple(players))


def _verbs(record: Record) -> Counter[Verb]:
    return Counter(reading.split_verb(event.text)[0] or Verb.GUESS for event in record.events)
