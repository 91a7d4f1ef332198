"""A game that a program plays, a move at a time."""

from typing import Any, Self

from pentacade.core import overview
from pentacade.core.draws import draw
from pentacade.core.errors import PentacadeError
from pentacade.core.keywords import seed_of
from pentacade.core.match import AnyMatch
from pentacade.core.rules import Chance, Decision
from pentacade.core.thinking import InlineThinker
from pentacade.scripting.advice import Advice
from pentacade.session import sayings
from pentacade.session.events import Advised, Event, Noted, Refused, Stuck
from pentacade.session.session import Session


class Game:
    """A game in progress, or finished. Get one from `pentacade.new` or `pentacade.load`.

    Luck and the computers move by themselves, so it is always over or waiting for your move.
    Print it for a table. In a notebook it draws itself.
    """

    def __init__(self, match: AnyMatch, runs_bot_files: bool) -> None:
        self._runs_bot_files = runs_bot_files
        self._open(match)

    # How it stands

    @property
    def players(self) -> tuple[str, ...]:
        """The name in each seat."""
        return tuple(player.name for player in self._match.players)

    @property
    def seed(self) -> int:
        """The number that fixes its luck."""
        return self._match.seed

    @property
    def finished(self) -> bool:
        """Whether the game is over."""
        return self._match.finished

    @property
    def seat(self) -> int:
        """The seat that is to move, from 0. In a finished game, the one that moved last."""
        return self._match.seat

    @property
    def view(self) -> Any:
        """What that seat may know, as a bot gets it. Each game's page lists the fields."""
        return self._match.view(self.seat)

    @property
    def moves(self) -> list[str]:
        """The legal moves, as a bot gets them. There are none once the game is over."""
        match self._match.pending:
            case Decision() as decision:
                return list(decision.spellings)
            case Chance(outcomes=secrets):
                return [str(secret) for secret in secrets]
        return []

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points, or in Mastermind its guesses."""
        return self._match.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: several in a tie, and none if a lone player lost."""
        return self._match.winners

    # Playing

    def play(self, move: str) -> None:
        """Make one of `moves`, or a move as a person would type it.

        Raises `UnreadableMove` or `IllegalMove`, or `PentacadeError` if a bot's file then fails.
        The game is then as it was.
        """
        checked, steps = self._match.check(str(move)), len(self._match.steps)
        self._session.move(self.seat, checked)
        try:
            self._run()
        except (PentacadeError, KeyboardInterrupt):
            self._open(self._match.rewound(steps))
            raise

    def advice(self) -> Advice:
        """Ask the coach. The record then says that this seat had help."""
        self._session.hint(self.seat)
        (heard,) = [event for event in self._listen() if isinstance(event, Advised)]
        return Advice._of(self._match.game.answer(heard.advice))

    def undo(self) -> None:
        """Take back your last move and all that followed. The same move meets the same luck."""
        session = self._session
        if (seat := session.last_decider) is None:
            raise PentacadeError(sayings.NOTHING_TO_UNDO)
        session.undo(seat)
        for other in session.people:  # They are all the caller. Those not asked are refused.
            session.consent(other, agrees=True)
        list(session.events())

    def copy(self, seed: int | None = None) -> Self:
        """Return a game that can go its own way. With a `seed`, the luck still to come is new."""
        match = self._match.rewound(len(self._match.steps))
        if (checked := seed_of(seed)) is not None:
            match.seed = checked
        return type(self)(match, self._runs_bot_files)

    def record(self) -> str:
        """Write the game so far as text, for `pentacade.load`, `review` and `replay`."""
        return str(self._match.record())

    # Showing and copying

    def __str__(self) -> str:
        return overview.text(self._match)

    def __repr__(self) -> str:
        return f"<Game of {overview.title(self._match)}: {overview.status(self._match)}>"

    def _repr_svg_(self) -> str:
        return overview.picture(self._match)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    # Inside

    def _open(self, match: AnyMatch) -> None:
        self._match, self._session = match, Session(match, InlineThinker())
        for seat, player in enumerate(match.players):
            if player.has_bot_file and not self._runs_bot_files:
                self._session.hand_over(seat)
        self._session.start()
        self._run()

    def _run(self) -> None:
        """Go on until the caller must move."""
        session, match = self._session, self._match
        while not match.finished:
            self._listen()
            pending = match.pending
            if not session.needs_person:
                session.advance()
            elif isinstance(pending, Chance) and match.game.seats(match.options)[self.seat].scored:
                # The caller may be the rival too, so a secret in a duel is left to luck.
                session.move(self.seat, draw(match.seed, pending))
            else:
                return

    def _listen(self) -> list[Event]:
        """Let the session think, and raise what went wrong."""
        self._session.poll()
        events = list(self._session.events())
        for event in events:
            match event:
                case Refused(reason=why) | Stuck(fault=why) | Noted(text=why):
                    raise PentacadeError(why)
        return events
