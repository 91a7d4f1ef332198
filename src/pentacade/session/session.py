"""One match being played: commands go down to it, and events come up.

It has no screen, clock or socket. A front end sets the pace, by calling `advance` when it is
ready to show a step that no person makes.
"""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeAlias

from pentacade.core.errors import BadMove
from pentacade.core.match import Match
from pentacade.core.playthrough import Step
from pentacade.core.record import FRESH, SEEN
from pentacade.core.rules import Chance, Decision, Move, Over, State, View
from pentacade.core.saves import Save, Saves
from pentacade.core.thinking import Thinker
from pentacade.session import questions, sayings
from pentacade.session.adviser import Adviser
from pentacade.session.computers import STAND_IN, ComputerSeats
from pentacade.session.events import (
    Ended,
    Event,
    Moved,
    Noted,
    Refused,
    UndoAsked,
    UndoDeclined,
    Undone,
)
from pentacade.session.repeats import who_has_seen
from pentacade.session.undoing import UndoRequest, last_decision, request_undo


class Session(Generic[State, View, Move]):
    """Front ends read `match`, and change it only by commands. Each command names its seat."""

    allows_help = allows_cheats = True
    always_asks = False
    """Whether even an undo within one's own turn needs consent, as it does in a room."""

    def __init__(
        self, match: Match[State, View, Move], thinker: Thinker, save: Save | None = None
    ) -> None:
        self.match, self.thinker, self._save = match, thinker, save
        self._events: list[Event] = []
        self._computers = ComputerSeats(match, thinker, self._events.append)
        self._adviser = Adviser(match, thinker, self._events.append)
        self._tutored: set[int] = set()
        self._cheating = False
        self._undo: UndoRequest | None = None

    # Running it

    def start(self, challenge_in: Saves | None = None) -> None:
        """Begin thinking. For a challenge, give the games that show who has met its luck."""
        if challenge_in:
            self._judge_challenge(challenge_in)
        self._look()

    def prepare(self) -> None:
        """Have the game solved now, so that a first hint comes at once."""
        self._adviser.prepare()

    def poll(self) -> bool:
        """Collect what has been thought, and say whether there was any news."""
        return self.thinker.poll()

    def events(self) -> Iterator[Event]:
        """Hand over, in order, what has happened since the last call."""
        while self._events:
            yield self._events.pop(0)

    def advance(self) -> bool:
        """Make the next step if it is luck's, or a computer has chosen it. Say whether it was."""
        if self._undo:
            return False
        if isinstance(self.match.pending, Chance) and not self.needs_person:
            self._made(self.match.draw())
        elif self._computers.move is not None:
            self._made(self.match.play(self._computers.move))
        else:
            return False
        return True

    def keep(self) -> None:
        """Save the match as it stands. Every change does so before anyone can hear of it."""
        if self._save:
            self._save.write(self.match.record(), self.match.summary())

    def close(self) -> None:
        self.thinker.close()
        questions.close_bot_files()

    # How it stands

    @property
    def people(self) -> list[int]:
        """The seats that no computer is playing."""
        seats = range(len(self.match.players))
        return [seat for seat in seats if seat not in self._computers.strategies]

    @property
    def here(self) -> list[int]:
        return self.people

    def own_name(self, seat: int) -> str:
        return self.match.players[seat].name

    @property
    def needs_person(self) -> bool:
        """Whether nothing can happen until a person decides, or chooses a secret."""
        return self.match.awaits_choice and self.match.seat in self.people

    @property
    def can_advise(self) -> bool:
        """Whether a person faces a decision that takes skill."""
        pending = self.match.pending
        return isinstance(pending, Decision) and pending.coached and self.needs_person

    @property
    def weighing(self) -> bool:
        """Whether a move is waiting for the tutor."""
        return self._adviser.weighing

    @property
    def last_decider(self) -> int | None:
        """The seat of the last person to decide anything."""
        number = last_decision(self.match, self.people)
        return None if number is None else self.match.steps[number].seat

    # Commands

    def move(self, seat: int, move: Move | str, insist: bool = False) -> None:
        """Make a person's move. Unless they insist, the tutor may hold it back."""
        if self._refused(seat, self._why_not_move(seat)):
            return
        try:
            checked = self.match.check(move)
        except BadMove as refusal:
            self._refused(seat, str(refusal))
            return
        if not self.needs_person:
            self.mark_helped(seat)  # A cheat has chosen the dice.
        if seat in self._tutored and self.can_advise and not insist:
            self._adviser.vet(checked, self._playing(checked))
        else:
            self._playing(checked)()

    def hint(self, seat: int) -> None:
        no_hint = "" if self.can_advise else sayings.NO_HINT
        if not self._refused(seat, self._why_not_turn(seat) or no_hint):
            self.mark_helped(seat)
            self._adviser.advise(hint=True)

    def tutor(self, seat: int, on: bool) -> None:
        """Have the owl show a seat live odds and check its moves, or stop."""
        self._tutored.add(seat) if on else self._tutored.discard(seat)
        self._tutor()

    def undo(self, seat: int) -> None:
        """Take back a seat's last decision and all that followed, once the others have agreed."""
        request = request_undo(self.match, seat, self.people, self.always_asks)
        if self._undo:
            asker = self.match.players[self._undo.seat].name
            self._refused(seat, sayings.UNDO_PENDING.format(name=asker))
        elif request is None or seat not in self.people:
            self._refused(seat, sayings.NOTHING_TO_UNDO)
        else:
            self._follow_up(request)

    def consent(self, seat: int, agrees: bool) -> None:
        """Answer another's request for an undo. Its asker may withdraw it by disagreeing."""
        request = self._undo
        if request is None or not (
            seat in request.waiting or (seat == request.seat and not agrees)
        ):
            self._refused(seat, sayings.NOT_ASKED)
        elif agrees:
            request.waiting.remove(seat)
            self._follow_up(request)
        else:
            self._decline_undo(seat)

    def cheat(self, seat: int) -> None:
        """Let people choose their own luck from now on, which counts as help."""
        self._cheating = True
        self.mark_helped(seat)

    def retry(self) -> None:
        """Ask a computer that is stuck again."""
        self._computers.look()

    def hand_over(self, seat: int, strategy: str = STAND_IN) -> None:
        """Let a built-in computer play a seat for the rest of the session."""
        if self._undo and seat in (self._undo.seat, *self._undo.waiting):
            self.consent(seat, agrees=seat != self._undo.seat)
        self._computers.strategies[seat] = strategy
        self._look()

    def take_back(self, seat: int) -> None:
        """Return a seat that was handed over to its person."""
        del self._computers.strategies[seat]
        self._look()

    def mark_helped(self, seat: int) -> None:
        """Keep a seat's result off the high scores, for good."""
        if seat not in self.match.helped:
            self.match.helped.add(seat)
            self.keep()

    # Inside

    def _why_not_turn(self, seat: int) -> str:
        match = self.match
        if match.finished:
            return sayings.ALREADY_OVER
        if seat != match.seat or seat not in self.people:
            return sayings.OUT_OF_TURN.format(name=match.players[match.seat].name)
        return ""

    def _why_not_move(self, seat: int) -> str:
        if reason := self._why_not_turn(seat):
            return reason
        if not (self.needs_person or self._cheating):
            return sayings.LUCK_DECIDES
        return sayings.STILL_WEIGHING if self.weighing else ""

    def _refused(self, seat: int, reason: str) -> bool:
        if reason:
            self._events.append(Refused(seat, reason))
        return bool(reason)

    def _follow_up(self, request: UndoRequest) -> None:
        self._undo = request if request.waiting else None
        if request.waiting:
            self._events.append(UndoAsked(request.seat, tuple(request.waiting)))
        else:
            self.match.rewind(request.step)
            self.match.helped.add(request.seat)
            self._changed(Undone(request.seat, request.step))

    def _decline_undo(self, by: int) -> None:
        if self._undo:
            self._events.append(UndoDeclined(self._undo.seat, by))
        self._undo = None

    def _judge_challenge(self, saves: Saves) -> None:
        match = self.match
        seen_by = who_has_seen(match, saves, self._save.id if self._save else None)
        was_out, match.challenge = match.challenge == SEEN, match.challenge or FRESH
        knowing = [n for n in self.people if match.players[n].name.casefold() in seen_by]
        if seen_by and match.game.hides_luck and not was_out:
            match.challenge = SEEN
            for seat in self.people[:1] if not knowing else ():
                self._events.append(Noted(seat, sayings.SECRET_IS_OUT))
        for seat in sorted(set(knowing) - match.helped):
            self.mark_helped(seat)
            self._events.append(
                Noted(seat, sayings.MET_BEFORE.format(name=match.players[seat].name))
            )

    def _playing(self, move: Move) -> Callable[[], None]:
        return lambda: self._made(self.match.play(move))

    def _made(self, step: Step[State, Move]) -> None:
        self._decline_undo(step.seat)  # Playing on is an answer too.
        self._changed(Moved(step.seat, len(self.match.steps) - 1, step.move, step.known_to))
        if isinstance(self.match.pending, Over):
            self._events.append(Ended(step.seat, self.match.winners))

    def _changed(self, event: Event) -> None:
        self.keep()
        self._events.append(event)
        self._look()

    def _look(self) -> None:
        """Start on a new position while the way there is still being shown."""
        self._adviser.forget()
        if self._computers.to_move:
            self.prepare()
        self._computers.look()
        self._tutor()

    def _tutor(self) -> None:
        if self.can_advise and self.match.seat in self._tutored:
            self.mark_helped(self.match.seat)
            self._adviser.advise(hint=False)


AnySession: TypeAlias = Session[Any, Any, Any]
