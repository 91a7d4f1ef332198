"""The pace of a table: when a session's next step is made, and when a person may make it."""

from typing import Generic

from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision, Move, Over, State, View
from pentacade.kit.app import App
from pentacade.kit.scene import Scene
from pentacade.session.events import Event, Jumped, Moved
from pentacade.session.playable import Playable

DOUBLE_PRESS = 0.35  # Seconds after the turn passes, in which a press was meant for the last one.


class PacedScene(Scene, Generic[State, View, Move]):
    """Each step is made and saved, then animated, and only then is the next one asked for."""

    computer_pause = 0.7  # Seconds before each of a computer's moves, for a child to follow it.
    finale = 1.8  # Seconds between the last step and the results.
    guided = False  # Whether a guide runs this table, and speaks in place of its owl.

    def __init__(self, app: App, session: Playable[State, View, Move], watching: bool) -> None:
        super().__init__(app)
        self.session, self.match, self.watching = session, session.match, watching
        self.here = frozenset(() if watching else session.here)  # The seats at this screen.
        self.arrived = False  # Whether the screen has caught up with the match.
        self._wait: float | None = None  # Seconds until a computer moves or the results open.
        self._guard = 0.0  # Seconds for which moves are still ignored.
        self._mover: int | None = None  # The seat that last made a move.

    # What a game must supply

    def show_state(self) -> None:
        """Put everything where the match stands, at once: on opening, undo and jumps."""
        raise NotImplementedError

    def animate(self, step: Step[State, Move]) -> None:
        """Start showing a step on `self.motion`. The game goes on when that is still."""
        raise NotImplementedError

    # What a game may supply

    def refresh(self) -> None:
        """Bring the widgets up to date. This is called on every tick and after every change."""

    def waits_for(self, chance: Chance[Move]) -> bool:
        """Say whether a player sets this chance off, as by throwing dice, or chooses it."""
        return chance.chosen and self.match.players[chance.seat].is_person

    def pause_before(self, pending: Decision[Move] | Chance[Move]) -> float:
        """Return the seconds that a computer takes over a move."""
        return self.computer_pause

    def celebrate(self) -> None:
        """Mark the end of the game, for `finale` seconds."""

    def show_results(self) -> None:
        """Leave a finished game."""

    # What a game uses

    @property
    def seat(self) -> int:
        return self.match.seat

    @property
    def awaits_person(self) -> bool:
        """Whether all is shown, and the game waits for a move or a throw at this screen."""
        return self.arrived and not self.match.finished and self.seat in self.here

    @property
    def listening(self) -> bool:
        """Whether a person's move would be taken now."""
        return self.awaits_person and self._guard <= 0 and not self.session.weighing

    def resolve(self) -> None:
        """Set off the chance that `waits_for` kept waiting."""
        if self.listening and self.session.advance():
            self.catch_up()

    # Following the session

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved):
            step = self.match.steps[event.number]
            if isinstance(step.pending, Decision) or self.waits_for(step.pending):
                self._mover = step.seat
            self.show(step)
        elif isinstance(event, Jumped):
            self.restart()

    def show(self, step: Step[State, Move]) -> None:
        """Animate a step that the match has just made."""
        self.arrived, self._wait = False, None
        self.animate(step)

    def restart(self) -> None:
        """Show the match as it stands, and go on from there."""
        self.arrived, self._wait, self._mover, self._guard = False, None, None, 0.0
        self.motion.clear()
        self.show_state()

    def catch_up(self, hurried: bool = False) -> None:
        """Show what the session has to tell, and go on as far as nothing has to be waited for."""
        while True:
            for event in self.session.events():
                self.hear(event)
            if self.arrived or self.watching or (self.motion.busy and not hurried):
                break
            self.motion.skip()
            self._arrive(hurried)
        self.refresh_all()

    def refresh_all(self) -> None:
        self.refresh()

    def _arrive(self, hurried: bool) -> None:
        pending = self.match.pending
        if isinstance(pending, Chance) and not self.waits_for(pending) and self.session.advance():
            return
        self.arrived = True
        if isinstance(pending, Over):
            self.celebrate()  # It may change `finale`.
            self._wait, self._guard = self.finale, DOUBLE_PRESS
        elif pending.seat not in self.here:
            elsewhere = pending.seat in self.session.people  # They take their own time.
            self._wait = 0.0 if elsewhere else self.pause_before(pending)
        elif self._mover not in (None, pending.seat):
            self._guard = DOUBLE_PRESS if hurried or self._mover in self.here else 0.0

    # The scene's own hooks. A game that overrides one calls this one too.

    def on_input(self) -> None:
        """Skip what is being shown, and any pause after it."""
        self.motion.skip()
        self.catch_up(hurried=True)
        if self._wait is not None and not (self.match.finished and self._guard > 0):
            self._wait = 0.0

    def update(self, seconds: float) -> None:
        before = self.arrived, len(self.match.steps)
        heard = self.session.poll()
        self._guard -= seconds
        if self._wait is not None and (self.guided or self.app.scene is self):
            self._wait -= seconds * self.app.preferences.animation_speed
            if self._wait <= 0 and self.match.finished:
                self._wait = None
                self.show_results()
            elif self._wait <= 0:
                self.session.advance()
        self.catch_up()
        if heard or before != (self.arrived, len(self.match.steps)):
            self.redraw()

    def on_close(self) -> None:
        self.session.close()
