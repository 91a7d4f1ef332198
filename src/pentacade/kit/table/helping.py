"""Help at a table: each person's own owl, its cost, and the others' consent to an undo."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pentacade.core.people import Owl, Person
from pentacade.core.voices import VOICES, Voice
from pentacade.core.words import listed
from pentacade.kit.app import App
from pentacade.kit.canvas import OWL
from pentacade.kit.host import Host
from pentacade.kit.preferences import OWL_SETTINGS
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.kit.widgets import ROW, Callback, Chooser, Widget
from pentacade.session import sayings
from pentacade.session.playable import AnyPlayable


class CostPrompt(Prompt):
    """Says what help costs, the first time that a person wants some."""

    def __init__(self, app: App, name: str, answer: Callable[[bool], None]) -> None:
        yes, no = partial(answer, True), partial(answer, False)
        ways = Way("Help me", "hint", yes), Way("No thanks", "cross", no)
        super().__init__(app, f"Before I help, {name}", sayings.COST_OF_HELP, ways, dismissed=no)


class ConsentPrompt(Prompt):
    """Asks the people at this screen whether another may undo."""

    def __init__(
        self, app: App, asker: str, others: Sequence[str], answer: Callable[[bool], None]
    ) -> None:
        text = f"{sayings.UNDO_ASKED.format(name=asker)} {listed(others)}, do you agree?"
        yes, no = partial(answer, True), partial(answer, False)
        ways = Way("It stands", "cross", no), Way("Take it back", "undo", yes)
        super().__init__(app, "Take the move back?", text, ways, dismissed=no, owl=OWL)


class Helping:
    """Looks after the seats at one screen. Help in a game that never `counts` has no cost."""

    def __init__(
        self, host: Host, session: AnyPlayable, here: Collection[int], counts: bool
    ) -> None:
        self._host, self._session, self._counts = host, session, counts
        self._owls: dict[int, Owl] = dict.fromkeys(sorted(here), "off")
        self._voices: dict[int | None, Voice] = {}
        self._latest = min(here, default=None)  # Whose owl stays while others move.
        self._consent: ConsentPrompt | None = None
        self._is_telling = False  # A prompt shows the table again before it gives its answer.

    def read_settings(self, unaided: bool) -> None:
        usual = self._host.app.preferences.owl
        for seat in self._owls:
            self._owls[seat] = "off" if unaided else self._person(seat).owl or usual
            self._voices[seat] = self._person(seat).voice

    @property
    def is_wanted(self) -> bool:
        """Whether anyone here has the owl on."""
        return any(owl != "off" for owl in self._owls.values())

    def owl_at(self, seat: int) -> Owl:
        """Return the setting to go by while a seat is to move."""
        self._latest = seat if seat in self._owls else self._latest
        return "off" if self._latest is None else self._owls[self._latest]

    @property
    def voice(self) -> Voice:
        """The voice of the person whose owl was last asked for."""
        return self._voices.get(self._latest, "full")

    def owl_rows(self, seat: int) -> list[Widget]:
        """Offer the person to move their own settings."""
        setting, whose = self.owl_at(seat), self._latest
        if whose is None:
            return []
        label = "Owl" if len(self._owls) == 1 else f"{self._name(whose)}'s owl"
        return [
            Chooser(ROW, label, OWL_SETTINGS, setting, partial(self._choose, whose)),
            Chooser(ROW, "Voice", VOICES, self.voice, partial(self._choose_voice, whose)),
        ]

    def call_tutors(self) -> None:
        """Start or stop each seat's tutor. One that has yet to be agreed to is asked about."""
        untold = [n for n, owl in self._owls.items() if owl == "tutor" and self._must_be_told(n)]
        self._owls |= dict.fromkeys(untold, "hints")
        for seat, owl in self._owls.items():
            self._session.tutor(seat, owl == "tutor")
        if untold and not self._is_telling:
            settle = partial(self._settle_tutor, untold[0])
            self.afford(untold[0], partial(settle, "tutor"), partial(settle, "hints"))

    def _settle_tutor(self, seat: int, owl: Owl) -> None:
        self._choose(seat, owl)
        self.read_settings(unaided=False)
        self.call_tutors()

    def afford(self, seat: int, then: Callback, otherwise: Callback | None = None) -> None:
        def answer(accepts: bool) -> None:
            self._is_telling = False
            if accepts:
                self._host.saves.keep_person(self._person(seat).told_cost_of_help())
                then()
            elif otherwise:
                otherwise()

        if self._must_be_told(seat):
            self._is_telling = True
            self._host.app.push(CostPrompt(self._host.app, self._name(seat), answer))
        else:
            then()

    def ask_consent(self, asker: int, waiting: Sequence[int]) -> None:
        """Ask those of the waiting seats that are here, all at once."""
        app, asked = self._host.app, [seat for seat in waiting if seat in self._owls]
        if self._consent is not None:
            return
        if not asked:
            app.toast(f"Waiting for {listed(map(self._name, waiting))} to agree to the undo.")
            return

        def answer(agrees: bool) -> None:
            for seat in asked if agrees else asked[:1]:
                self._session.consent(seat, agrees)

        self._consent = ConsentPrompt(app, self._name(asker), [*map(self._name, asked)], answer)
        app.push(self._consent)

    def stop_asking(self) -> None:
        """Close the question about an undo, which may have been settled on another device."""
        app, prompt, self._consent = self._host.app, self._consent, None
        if prompt in app.scenes:
            app.restack([scene for scene in app.scenes if scene is not prompt])

    def _choose(self, seat: int, owl: Owl) -> None:
        self._host.saves.keep_person(self._person(seat).choosing(owl=owl))

    def _choose_voice(self, seat: int, voice: Voice) -> None:
        self._host.saves.keep_person(self._person(seat).choosing(voice=voice))

    def _must_be_told(self, seat: int) -> bool:
        has_something_to_lose = self._counts and seat not in self._session.match.helped
        return has_something_to_lose and not self._person(seat).knows_cost_of_help

    def _name(self, seat: int) -> str:
        return self._session.match.players[seat].name

    def _person(self, seat: int) -> Person:
        return self._host.saves.person(self._session.own_name(seat))
