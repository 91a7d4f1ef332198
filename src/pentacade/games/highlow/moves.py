"""The moves of a round, and the ways that people write them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import TypeAlias

from pentacade.core.errors import UnreadableMove
from pentacade.core.words import quoted
from pentacade.games.highlow.cards import Card, card_in, read_card
from pentacade.games.highlow.stakes import STAKES


class Call(StrEnum):
    """What a player says of the hidden card, and how sure they are."""

    HIGHER = "higher"
    LOWER = "lower"
    HIGHER_X2 = "higher x2"
    LOWER_X2 = "lower x2"
    HIGHER_X3 = "higher x3"
    LOWER_X3 = "lower x3"

    @property
    def side(self) -> "Call":
        """The same call at the lowest stake."""
        return STAKE_AND_SIDE[self][1]

    @property
    def stake(self) -> int:
        return STAKE_AND_SIDE[self][0]

    def at(self, stake: int) -> "Call":
        """Make the same call at another stake."""
        return Call(f"{self.side} x{stake}") if stake > 1 else self.side


@dataclass(frozen=True, slots=True)
class Deal:
    """A round opens with this card face up."""

    card: Card

    def __str__(self) -> str:
        return f"deal {self.card}"


@dataclass(frozen=True, slots=True)
class Turn:
    """The hidden card turns over, and is this one."""

    card: Card

    def __str__(self) -> str:
        return f"turn {self.card}"


Move: TypeAlias = Deal | Call | Turn

HIGHER, LOWER = CALLS = Call.HIGHER, Call.LOWER
STAKED_CALLS = tuple(Call)
STAKE_AND_SIDE = dict(zip(STAKED_CALLS, product(STAKES, CALLS), strict=True))

WORDS = {
    HIGHER: "higher high hi h up above over more bigger greater + ↑ ⬆ ▲",
    LOWER: "lower low lo l down below under less smaller - \u2212 \u2013 ↓ ⬇ ▼",
}
CALL_BY_WORD = {word: call for call, words in WORDS.items() for word in words.split()}
CALLING = re.compile(r"(?:(?:i )?(?:says?|calls?|guess(?:es)?|go):? )?(\S+?)[.!:\ufe0e\ufe0f]{0,9}")
TIMES = r"[x*\u00d7]"
STAKE = re.compile(rf" ?\(?(?:{TIMES} ?([0-9]{{1,3}})|([0-9]{{1,3}}){TIMES})\)?")
BARE_STAKE = re.compile(r"(?<=[a-z]) ?([0-9])$")
NO_CALL = {
    **dict.fromkeys(("<", ">", "y", "yes", "n", "no"), "could mean either call"),
    "d": "could mean down or deal",
    **dict.fromkeys(("=", "same", "equal", "tie"), "cannot be right, because suits break ties"),
}
DEAL_VERBS = {"deal", "deals", "dealt", "draw", "drew"}
TURN_VERBS = {"turn", "turns", "turned", "flip", "reveal"}
LONGEST_CALL = 5  # words, as in `I say higher x 2`
LONGEST_ROUND = 16  # words


def call_in(text: str) -> Call | None:
    """Read `higher`, `h`, `up`, `say higher!` or `higher x2`, or the same for lower, or None."""
    staked = STAKE.search(text)
    found = CALLING.fullmatch(STAKE.sub("", text, count=1).strip())
    call = CALL_BY_WORD.get(found[1]) if found else None
    if not (call and staked):
        return call
    if (stake := int(staked[1] or staked[2])) not in STAKES:
        raise UnreadableMove(f"A stake is x1, x2 or x3, not x{stake}.")
    return call.at(stake)


def read_call(text: str) -> Call:
    """Read a call, or say how to write one. No card follows it here, so `h2` has a stake."""
    if call := call_in(text) or call_in(BARE_STAKE.sub(r" x\1", text)):
        return call
    word = text.partition(" ")[0]
    fault = f"{quoted(text)} is not a call. " if text else ""
    if word in NO_CALL:
        fault = f"{quoted(word)} {NO_CALL[word]}. "
    raise UnreadableMove(f"{fault}Say higher or lower, or just h or l.")


def is_deal(text: str) -> bool:
    """Say whether text starts as a deal does."""
    return _after(DEAL_VERBS, text) is not None


def read_deal(text: str) -> Deal | None:
    """Read `deal 8C` or the card alone, or return None for text that is no attempt at either."""
    card = _drawn(DEAL_VERBS, text)
    return Deal(card) if card else None


def read_turn(text: str) -> Turn | None:
    """Read `turn KH` or the card alone, or return None for text that is no attempt at either."""
    card = _drawn(TURN_VERBS, text)
    return Turn(card) if card else None


def read_line(line: str, dealing: bool) -> tuple[Move | str, ...]:
    """Split a record's line, such as `higher KH` or `deal 8C higher KH`, into its moves.

    `h` is both a call and a suit. So a line that can be a deal alone is one, if a deal is due.
    """
    words = line.split()
    if dealing and (len(words) > LONGEST_ROUND or _deal_in(line)):
        return (line,)
    splits = list(_around_a_call(words, dealing))
    if not splits:
        return (line,)
    # In `8C - higher - KH`, the first dash is no call, because no card follows it.
    moves, rest = next((split for split in splits if card_in(split[1])), splits[-1])
    return (*moves, read_turn(rest) or Turn(read_card(rest))) if rest else moves


def _around_a_call(words: list[str], dealing: bool) -> Iterator[tuple[tuple[Move, ...], str]]:
    """Yield each way to read the first words as a call, or a deal and a call, with the rest."""
    for start in range(len(words)) if dealing else (0,):
        deal = _deal_in(" ".join(words[:start]))
        for end in range(start + 1, start + LONGEST_CALL + 1) if deal or not start else ():
            if call := call_in(" ".join(words[start:end])):
                yield (deal, call) if deal else (call,), " ".join(words[end:])


def _after(verbs: set[str], text: str) -> str | None:
    verb, _, rest = text.partition(" ")
    return rest if verb.removesuffix(":") in verbs else None


def _drawn(verbs: set[str], text: str) -> Card | None:
    name = _after(verbs, text)
    return card_in(text) if name is None else read_card(name)


def _deal_in(text: str) -> Deal | None:
    card = card_in(_after(DEAL_VERBS, text) or text)
    return Deal(card) if card else None
