"""A test run, which is never stored."""

from collections.abc import Callable

from pentacade.games.ninja.run import Run
from pentacade.games.ninja.scene.steered import Steered
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.workshop.trails import Trail
from pentacade.games.ninja.world.events import Event
from pentacade.kit.actions import Action
from pentacade.kit.host import Host

RETURN = Action("ninja.workshop.return", "Back to the workshop", ("P",), ("Start",))
ENDING_TIME = 1.6  # seconds


class Trial(Steered):
    """Plays until the run ends or the maker has seen enough, and then hands over the trail."""

    actions = (*Steered.actions, RETURN)

    def __init__(self, host: Host, run: Run, on_end: Callable[[Run, Trail], object]) -> None:
        super().__init__(host, View(run.world, host.app.preferences), "Test run")
        self.run, self._on_end, self._trail = run, on_end, Trail()
        self.bar.back.on_press, self.bar.back.label = self._finish, "Build"
        self.bar.back.icon, self.bar.back.description = "pencil", "Back to building"
        self._ended_for = 0.0

    def invitation(self) -> tuple[str, str]:
        back = "P goes" if self.app.keyed or not self.app.layout.for_fingers else "The pencil goes"
        return "Test run", f"Move to start! {back} back."

    def step(self) -> list[Event]:
        events = self.run.step(self.buttons())
        self._trail.follow(self.world)
        return events

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._ended_for += seconds * bool(self.world.outcome)
        if self._ended_for >= ENDING_TIME:
            self._finish()

    def on_action(self, action: Action) -> bool:
        if action == RETURN:
            self._finish()
        return action == RETURN or super().on_action(action)

    def on_interrupt(self) -> None:
        self.hold()

    def _finish(self) -> None:
        self.app.close(self)
        self._on_end(self.run, self._trail)
