"""A game that a room's server runs, behind the same interface as one that runs here."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pentacade import catalog
from pentacade.core.errors import BadMove
from pentacade.core.match import AnyMatch, Match
from pentacade.core.players import tidy_name
from pentacade.core.rules import Chance, Decision
from pentacade.core.saves import Saves
from pentacade.core.thinking import Thinker
from pentacade.rooms import messages
from pentacade.rooms.client import RoomClient
from pentacade.rooms.messages import NO_HINTS
from pentacade.session import sayings
from pentacade.session.adviser import Adviser
from pentacade.session.events import (
    Ended,
    Event,
    Jumped,
    Moved,
    Refused,
    UndoAsked,
    UndoDeclined,
    Undone,
)
from pentacade.session.undoing import last_decision

FAR_BEHIND = 150  # steps, which is more than five computers make between two turns
SERVERS_COMPUTERS = "The room's server plays the computers."


class RemoteSession:
    """Implements `session.playable.Playable`, for the client's present game.

    The server's steps wait in the feed until `advance`, so that each can be shown. Until the whole
    record has come, `match` has a seed of no meaning, and others' secrets are withheld.
    """

    allows_cheats = False

    def __init__(self, client: RoomClient, thinker: Thinker) -> None:
        assert client.setup is not None
        assert client.feed is not None
        self.client, self.feed, self.thinker = client, client.feed, thinker
        self.allows_help = client.setup.hints
        game = catalog.table_game(client.setup.game)
        self.match: AnyMatch = Match(game, self.feed.dealt.options, self.feed.dealt.players)
        self._events: list[Event] = []
        self._adviser = Adviser(self.match, thinker, self._events.append)
        self._followed: list[str | None] = []
        self._revision, self._undos = self.feed.revision, self.feed.undos
        self._request: messages.UndoRequest | None = None
        self._sent = self._tutored = self._held = False
        self._wishes: list[Callable[[], None]] = []  # Help that waits for the server's leave.
        self._own_move: object = None  # It may know more than its text, as which dice are kept.
        self._catch_up()

    # Running it

    def start(self, challenge_in: Saves | None = None) -> None:
        """Do nothing: the server has begun."""

    def prepare(self) -> None:
        if self.here and self.allows_help:
            self._adviser.prepare()

    def poll(self) -> bool:
        heard = self.client.poll() | self.thinker.poll()
        while self.feed.refusals:
            self._sent = False
            self._events.append(Refused(self.match.seat, self.feed.refusals.pop(0)))
        if self._request != self.feed.undo:
            self._hear_request()
        if self._revision != self.feed.revision:
            self._revision = self.feed.revision
            self._take_in()
        missed_a_turn = self.behind and self.needs_person and self.match.seat in self.here
        if missed_a_turn or self.behind > FAR_BEHIND:
            self._jump()
        self.match.helped.update(self.feed.helped)
        while self._wishes and self._has_leave:
            self._wishes.pop(0)()
        if self.match.finished:
            self._learn_secrets()
        return heard or bool(self._events)

    def events(self) -> Iterator[Event]:
        while self._events:
            yield self._events.pop(0)

    def advance(self) -> bool:
        """Show the next step, if it has come. Luck that waits for this device is set off."""
        if self._revision != self.feed.revision:
            return False  # The client has heard something that `poll` has yet to look at.
        if self.behind:
            self._step()
            return True
        ours = self.match.seat in self.here and not (self._sent or self.needs_person)
        if ours and isinstance(self.match.pending, Chance):
            self._send(None)
        return False

    def close(self) -> None:
        """Stop thinking. The client stays in its room."""
        self.thinker.close()

    # How it stands

    @property
    def behind(self) -> int:
        """How many steps have come, and have yet to be shown."""
        return max(0, len(self.feed.moves) - len(self._followed))

    @property
    def awaits_server(self) -> bool:
        """Whether a move has been sent, and has not come back."""
        return self._sent

    def own_name(self, seat: int) -> str:
        """The room may have given this device's person another, if theirs was taken."""
        own = self.client.player if seat in self.here else None
        return (own and tidy_name(own.name)) or self.match.players[seat].name

    @property
    def awaits_leave(self) -> bool:
        """Whether help has been asked for, and the server has yet to allow it."""
        return bool(self._wishes)

    @property
    def awaits_consent(self) -> bool:
        """Whether an undo that was asked for here is still open."""
        request = self.feed.undo
        is_ours = request is not None and request.seat in self.here
        return is_ours or messages.AskUndo in self.feed.unconfirmed

    @property
    def here(self) -> list[int]:
        return [] if self.feed.dealt.seat is None else [self.feed.dealt.seat]

    @property
    def people(self) -> list[int]:
        members = self.client.state.seated if self.client.state else ()
        names = {member.player.name for member in members if not member.stood_in_for}
        seats = enumerate(self.match.players)
        return [n for n, p in seats if p.is_person and (p.name in names or n in self.here)]

    @property
    def needs_person(self) -> bool:
        return self.match.awaits_choice and self.match.seat in self.people

    @property
    def can_advise(self) -> bool:
        pending = self.match.pending
        ours = isinstance(pending, Decision) and pending.coached and pending.seat in self.here
        return ours and self.allows_help

    @property
    def weighing(self) -> bool:
        return self._sent or self._held or self._adviser.weighing

    @property
    def last_decider(self) -> int | None:
        if self.match.finished or (self.client.setup and self.client.setup.challenge):
            return None
        number = last_decision(self.match, self.people)
        return None if number is None else self.match.steps[number].seat

    # Commands. The server checks each again.

    def move(self, seat: int, move: Any, insist: bool = False) -> None:
        if self.weighing or self.behind:
            return
        try:
            checked = self.match.check(move)
        except BadMove as refusal:
            self._events.append(Refused(seat, str(refusal)))
            return
        if self._tutored and self.can_advise and not insist:
            self._held = True
            self._with_leave(partial(self._vet, checked))
        else:
            self._send(checked)

    def hint(self, seat: int) -> None:
        if self.can_advise:
            self._with_leave(partial(self._adviser.advise, hint=True))
        else:
            theirs = sayings.OUT_OF_TURN.format(name=self.match.players[self.match.seat].name)
            reason = sayings.NO_HINT if self.match.seat in self.here else theirs
            self._events.append(Refused(seat, reason if self.allows_help else NO_HINTS))

    def tutor(self, seat: int, on: bool) -> None:
        if on and not self.allows_help:
            self._events.append(Refused(seat, NO_HINTS))
        elif seat in self.here:
            self._tutored = on
            self._tutor()

    def undo(self, seat: int) -> None:
        """Ask the others, whose consent it always needs."""
        self.client.send(messages.AskUndo(self.feed.dealt.round, self._revision))

    def consent(self, seat: int, agrees: bool) -> None:
        if request := self.feed.undo:
            self.client.send(messages.Consent(request.number, agrees))

    def cheat(self, seat: int) -> None:
        self._events.append(Refused(seat, sayings.NO_CHEATS))

    def retry(self) -> None:
        self._events.append(Refused(self.match.seat, SERVERS_COMPUTERS))

    def hand_over(self, seat: int) -> None:
        self._events.append(Refused(seat, SERVERS_COMPUTERS))

    # Inside

    def _send(self, move: object) -> None:
        self._sent, self._own_move = True, move
        text = None if move is None else str(move)
        self.client.send(messages.Play(self.feed.dealt.round, self._revision, text))

    def _hear_request(self) -> None:
        before, self._request = self._request, self.feed.undo
        if self._request:
            self._events.append(UndoAsked(self._request.seat, self._request.waiting))
        elif before and self._undos == self.feed.undos:
            self._events.append(UndoDeclined(before.seat, by=before.waiting[0]))

    def _take_in(self) -> None:
        """Show this device's own move as soon as it is back, as a session here would."""
        was_sent, self._sent = self._sent, False
        if self._undos != self.feed.undos:
            self._undos = self.feed.undos
            self._jump()
            self._events[-1] = Undone(self.match.seat, len(self._followed))
        elif self.feed.moves[: len(self._followed)] != self._followed:
            self._jump()
        elif was_sent and self.behind:
            self._step()

    def _step(self) -> None:
        number = len(self._followed)
        self._follow(self.feed.moves[number])
        self._learn_secrets()
        step = self.match.steps[number]
        self._events.append(Moved(step.seat, number, step.move))
        if self.match.finished:
            self._events.append(Ended(step.seat, self.match.winners))
        self._look()

    def _jump(self) -> None:
        self._events[:] = [event for event in self._events if not isinstance(event, Moved)]
        self._catch_up()
        self._look()
        self._events.append(Jumped(self.match.seat))

    def _catch_up(self) -> None:
        self.match.rewind(0)
        self._followed, self._own_move = [], None
        for move in self.feed.moves:
            self._follow(move)
        self._learn_secrets()

    def _follow(self, move: str | None) -> None:
        own, self._own_move = self._own_move, None
        self.match.play(own) if own is not None and str(own) == move else self.match.follow(move)
        self._followed.append(move)

    def _learn_secrets(self) -> None:
        """Put the true steps in place of those followed, in time for the last to be shown."""
        match, whole = self.match, self.feed.whole
        if whole and match.finished and match.steps[-1] is not whole.steps[-1]:
            vars(match).update(vars(whole), players=match.players, steps=list(whole.steps))

    def _look(self) -> None:
        self._adviser.forget()
        self._wishes, self._held = [], False
        self._tutor()

    def _tutor(self) -> None:
        if self._tutored and self.can_advise:
            self._with_leave(partial(self._adviser.advise, hint=False))

    def _vet(self, move: object) -> None:
        self._held = False
        self._adviser.vet(move, partial(self._send, move))

    @property
    def _has_leave(self) -> bool:
        return self.feed.dealt.seat in self.feed.helped

    def _with_leave(self, give_help: Callable[[], None]) -> None:
        """Wait for the server's mark, or a device could take a hint offline and then reload."""
        if self._has_leave:
            give_help()
            return
        self._wishes.append(give_help)
        if messages.AskHelp not in self.feed.unconfirmed:
            self.client.send(messages.AskHelp(self.feed.dealt.round))
