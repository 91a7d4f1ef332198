"""What the game says, in the window and the terminal alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from pentacade.core.playthrough import Playthrough, Step
from pentacade.core.words import plural
from pentacade.games.pig.moves import BUST, ROLL, Face, Move
from pentacade.games.pig.rules import State, View

BOLD_ROLLS = 4
BOLD_TOTAL = 20  # points at risk
BIG_TURN = 25  # points banked
NEARLY_OVER = 80  # per cent of the goal


class Event(Enum):
    """Something worth a word, the least important first."""

    BOLD = auto()
    BUST = auto()
    EARLY_BUST = auto()
    LEAD = auto()
    BIG_TURN = auto()
    WARNING = auto()
    WIN = auto()


# Each is a fact, then a flourish. `points`, `rolls` and `left` come with their nouns.
LINES = {
    Event.BOLD: (
        ("{rolls} and still going?", "You are one bold pig, {name}!"),
        ("Another roll with {points} at risk?", "That is bold, {name}!"),
        ("{points} on the line!", "Fortune favours the bold, {name}!"),
        ("Not stopping after {rolls}?", "What a bold move, {name}!"),
    ),
    Event.BUST: (
        ("A 1! That is {points} lost.", "Chin up, {name}!"),
        ("Oh no, {points} lost in the mud.", "Better luck next turn, {name}!"),
        ("Ouch! You lost {points}.", "It happens to the best pigs, {name}."),
        ("That 1 means {points} lost.", "You will bounce back, {name}!"),
    ),
    Event.EARLY_BUST: (
        ("A 1 already, but no points lost.", "Never mind, {name}!"),
        ("A 1 straight away. Nothing lost!", "Your luck will turn, {name}."),
        ("Bad luck, but you lost nothing.", "Shake it off, {name}!"),
    ),
    Event.LEAD: (
        ("{lead} ahead!", "{name} takes the lead!"),
        ("Ahead by {lead}!", "Hooray, {name} is in the lead!"),
        ("Make way, make way!", "{name} trots into the lead!"),
    ),
    Event.BIG_TURN: (
        ("{points} in one turn!", "Congratulations, {name}!"),
        ("That is {points} in the piggy bank.", "Well done, {name}!"),
        ("A whopping {points} banked!", "Splendid turn, {name}!"),
    ),
    Event.WARNING: (
        ("{name} needs only {left}.", "The game is nearly over!"),
        ("{name} is {left} from the flag.", "Look out, it is nearly over!"),
        ("Just {left} to go for {name}.", "This race is nearly over!"),
    ),
    Event.WIN: (
        ("Over the line with {score}!", "{name} wins. Congratulations!"),
        ("First past the flag!", "Hooray, {name} wins!"),
        ("What a race!", "{name} wins the blue ribbon!"),
    ),
}


@dataclass(frozen=True)
class Cheer:
    """Two short sentences about what a player just did."""

    event: Event
    fact: str
    flourish: str

    def __str__(self) -> str:
        return f"{self.fact} {self.flourish}"


def banked_by(step: Step[State, Move]) -> int:
    """Count the points that a step added to its player's score."""
    return step.after.scores[step.seat] - step.before.scores[step.seat]


def rolls_of(step: Step[State, Move]) -> tuple[int, ...]:
    """List the faces of a step's turn, its own included."""
    return step.before.rolls + ((step.move.pips,) if isinstance(step.move, Face) else ())


def standing(step: Step[State, Move], names: Sequence[str], goal: int) -> str:
    """Say where a landed die or a hold leaves the race, for someone who cannot see it."""
    name, after = names[step.seat], step.after
    if after.scores[step.seat] >= goal:
        return f"{name} wins with {after.scores[step.seat]}!"
    if after.turn == step.before.turn:
        return f"Turn total {after.turn_total}."
    return f"{name} has {after.scores[step.seat]}. {names[after.seat]} to play."


def is_near(score: int, goal: int) -> bool:
    """Say whether a score has come far enough for the game to be nearly over."""
    return score * 100 >= goal * NEARLY_OVER


def _first_near(
    steps: Sequence[Step[State, Move]], seat: int, goal: int
) -> Step[State, Move] | None:
    """Find the roll that first brought a seat's banked and at-risk points near the goal."""
    rolls = (step for step in steps if step.seat == seat and step.move not in (ROLL, BUST))
    return next((step for step in rolls if is_near(step.after.reach(seat), goal)), None)


def events_of(
    step: Step[State, Move], steps: Sequence[Step[State, Move]], goal: int
) -> list[Event]:
    """List what is worth saying about one of a game's steps, the most important last."""
    before, rival = step.before, max(step.before.rivals(step.seat))
    old, new = before.scores[step.seat], step.after.scores[step.seat]
    bold = len(before.rolls) >= BOLD_ROLLS or before.turn_total >= BOLD_TOTAL
    happened = {
        Event.BOLD: step.move == ROLL and bold,
        Event.BUST: step.move == BUST and before.turn_total > 0,
        Event.EARLY_BUST: step.move == BUST and before.turn_total == 0,
        Event.LEAD: old <= rival < new < goal,
        Event.BIG_TURN: new - old >= BIG_TURN,
        Event.WARNING: new < goal and step is _first_near(steps, step.seat, goal),
        Event.WIN: new >= goal,
    }
    return [event for event, happens in happened.items() if happens]


class Crowd:
    """Cheers the players on, and never uses one event's line twice running."""

    def __init__(self, match: Playthrough[State, View, Move]) -> None:
        self._match = match
        self._goal = match.view(0).goal
        self._rng = Random(match.seed)
        self._last: dict[Event, tuple[str, str]] = {}

    def cheers(self, step: Step[State, Move]) -> list[Cheer]:
        """Say what there is to say about one of the match's steps."""
        score, rival = step.after.reach(step.seat), max(step.after.rivals(step.seat))
        words = {
            "name": self._match.players[step.seat].name,
            "points": plural(banked_by(step) or step.before.turn_total, "point"),
            "rolls": plural(len(step.before.rolls), "roll"),
            "score": plural(score, "point"),
            "lead": plural(score - rival, "point"),
            "left": plural(self._goal - score, "point"),
        }
        return [
            Cheer(event, *(part.format_map(words) for part in self._fresh_line(event)))
            for event in events_of(step, self._match.steps, self._goal)
        ]

    def _fresh_line(self, event: Event) -> tuple[str, str]:
        fresh = [line for line in LINES[event] if line != self._last.get(event)]
        self._last[event] = self._rng.choice(fresh)
        return self._last[event]
