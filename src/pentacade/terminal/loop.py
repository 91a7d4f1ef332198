"""The loop that plays any turn-based game in the terminal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from pentacade.core.coach import Advice
from pentacade.core.dialogue import dialogue_for
from pentacade.core.errors import BadMove, PentacadeError
from pentacade.core.rules import Chance, Decision
from pentacade.core.saves import Saves
from pentacade.core.thinking import InlineThinker
from pentacade.core.voices import MOVE, VOICES, Hint, Voice
from pentacade.session import events, sayings
from pentacade.session.playable import AnyPlayable
from pentacade.terminal.helping import accepts_cost, agrees
from pentacade.terminal.progress import progress_bar
from pentacade.terminal.talk import InputEnded, Quit, Terminal

COMPUTER_PACE = 0.7  # seconds before each of a computer's moves
HINT_OPTIONS = 3
COMMANDS = "At any prompt: help, hint, tutor, voice, undo or quit."
MORE = "Type hint again for more."
MEND = "Type retry once the file is mended, expert to let the expert play for it, or quit:"


class Outdated(Exception):
    """A move was taken back, so the question that was being asked no longer stands."""


class TerminalGame:
    """Sends a session what people type, and prints what comes of it."""

    def __init__(self, terminal: Terminal, session: AnyPlayable, saves: Saves) -> None:
        assert isinstance(session.thinker, InlineThinker)
        self.terminal, self.session, self.thinker = terminal, session, session.thinker
        self.match = session.match
        self.dialogue = dialogue_for(self.match, terminal)
        self.dialogue.on_cheat = self._cheat
        self._saves = saves
        self._tutored: set[int] = set()
        self._hint_steps: Counter[int] = Counter()  # By how many steps had been played.
        terminal.commands = {
            "help": self._help,
            "hint": self._hint,
            "tutor": self._toggle_tutor,
            "voice": self._change_voice,
            "undo": self._undo,
        }

    def play(self) -> None:
        """Play to the end, or until the player quits."""
        self._hear_all()
        self.dialogue.show()
        while not self.match.finished:
            try:
                self._step()
                self._hear_all()
            except BadMove as refusal:
                self.terminal.refuse(refusal)
            except Outdated:
                self.dialogue.show()
            except Quit:
                return

    def call_tutors(self, for_all: bool) -> None:
        """Tutor everyone, or those who have chosen it. A script could not answer the latter's."""
        for seat in self.session.here:
            has_chosen = self._saves.person(self.session.own_name(seat)).owl == "tutor"
            if for_all or (has_chosen and self.terminal.is_live):
                self._tutor(seat, True)

    def _tutor(self, seat: int, on: bool) -> None:
        self._tutored.add(seat) if on else self._tutored.discard(seat)
        self.session.tutor(seat, on)

    def _step(self) -> None:
        pending, seat = self.match.pending, self.match.seat
        at_the_keys = seat in self.session.here
        if isinstance(pending, Decision) and at_the_keys:
            self.session.move(seat, self.dialogue.ask_move(pending))
        elif (
            isinstance(pending, Chance)
            and at_the_keys
            and ((chosen := self.dialogue.ask_outcome(pending)) is not None)
        ):
            self.session.move(seat, chosen)
        else:
            self._think()
            if isinstance(pending, Decision):
                self.terminal.pause(COMPUTER_PACE)
            self.session.advance()

    def _think(self) -> None:
        with progress_bar() as self.thinker.show_progress:
            self.session.poll()

    def _hear_events(self) -> None:
        for event in self.session.events():
            self._hear(event)

    def _hear_all(self) -> None:
        self._hear_events()
        if self.session.weighing:
            self._think()
            self._hear_all()

    def _hear(self, event: events.Event) -> None:
        match event:
            case events.Moved(_, number):
                self.dialogue.narrate(self.match.steps[number])
            case events.Refused(_, reason):
                self.terminal.refuse(reason)
            case events.Noted(_, text) if text != sayings.NOT_READY:
                self.terminal.say(text, style="yellow")
            case events.Advised(seat, advice, hints, asked=True):
                self._show_hint(seat, advice, hints)
            case events.Cautioned(seat, move, opinion):
                why = opinion.said(self._voice(seat))
                self.terminal.say(f"{sayings.BETTER_MOVE}. {why}", style="yellow")
                if self.terminal.ask("Play it anyway (y), or think again (Enter)?") in ("y", "yes"):
                    self.session.move(seat, move, insist=True)
            case events.Stuck(seat, fault):
                self._mend(seat, fault)
            case _:
                self._hear_of_undo(event)

    def _hear_of_undo(self, event: events.Event) -> None:
        match event:
            case events.UndoAsked(seat, waiting):
                self._ask_consent(seat, waiting)
            case events.UndoDeclined():
                self.terminal.say(sayings.UNDO_DECLINED)
            case events.Undone(seat):
                self.terminal.say(sayings.UNDONE.format(name=self.dialogue.name(seat)))
                raise Outdated
            case events.Jumped():
                raise Outdated

    def _ask_consent(self, asker: int, waiting: Sequence[int]) -> None:
        """Ask the first of them who is here. The session then tells who is left."""
        for seat in [seat for seat in waiting if seat in self.session.here][:1]:
            self.terminal.say(sayings.UNDO_ASKED.format(name=self.dialogue.name(asker)))
            self.session.consent(seat, agrees(self.terminal, self.dialogue.name(seat)))

    def _mend(self, seat: int, fault: str) -> None:
        """Ask what to do about a faulty bot. With nobody to say, its fault ends the command."""
        self.terminal.refuse(f"{sayings.STUCK.format(name=self.dialogue.name(seat))}. {fault}")
        try:
            while (way := self.terminal.ask(MEND)) not in ("retry", "expert"):
                continue
        except InputEnded:
            if self.terminal.is_live:  # Ctrl-D is a person's way to quit.
                raise
            raise PentacadeError(fault) from None
        self.session.retry() if way == "retry" else self.session.hand_over(seat)

    def _voice(self, seat: int) -> Voice:
        return self._saves.person(self.session.own_name(seat)).voice

    def _show_hint(self, seat: int, advice: Advice[Any], hints: Mapping[Voice, Hint]) -> None:
        """Give a hint's next step. A script gets the last at once."""
        position = len(self.match.steps)
        step = min(MOVE, self._hint_steps[position] + 1) if self.terminal.is_live else MOVE
        self._hint_steps = Counter({position: step})
        voice = self._voice(seat)
        self.terminal.say(f"The owl says: {hints[voice].at(step)}", style="yellow")
        if step < MOVE:
            self.terminal.say(MORE, style="dim")
        elif voice == "full":
            self._show_options(seat, advice)

    def _show_options(self, seat: int, advice: Advice[Any]) -> None:
        game, view = self.match.game, self.match.view(seat)
        for rated in advice.options[:HINT_OPTIONS]:
            move = game.coaching.phrase(view, rated.move)
            self.terminal.say(f"  {move}: {game.show_option(advice, rated.value)}")
        self.terminal.say(advice.small_print, style="dim")

    # The words that work at every prompt

    def _hint(self) -> None:
        if not self.session.can_advise or self._accepts_cost(self.match.seat):
            self.session.hint(self.match.seat)
            self._think()
            self._hear_all()

    def _undo(self) -> None:
        seat = self.session.last_decider
        if seat is None or self._accepts_cost(seat):
            self.session.undo(seat or 0)
            self._hear_all()

    def _help(self) -> None:
        self.terminal.say(self.dialogue.help)
        self.terminal.say(COMMANDS, sayings.COST_OF_HELP)

    def _toggle_tutor(self) -> None:
        seat, name = self.match.seat, self.dialogue.name(self.match.seat)
        if not (self.session.allows_help and seat in self.session.here):
            self.session.hint(seat)  # It says why not.
            self._hear_all()
        elif seat in self._tutored:
            self._tutor(seat, False)
            self.terminal.say("The tutor is off.", style="yellow")
        elif self._accepts_cost(seat):
            self._tutor(seat, True)
            self.terminal.say(
                f"The owl will speak up before a costly move, {name}.", style="yellow"
            )

    def _change_voice(self) -> None:
        here = self.session.here
        seat = self.match.seat if self.match.seat in here else min(here, default=0)
        person = self._saves.person(self.session.own_name(seat))
        voice = next(other for other in VOICES if other != person.voice)
        self._saves.keep_person(person.choosing(voice=voice))
        self.terminal.say(f"The owl will use its {voice} voice, {person.name}.", style="yellow")

    def _cheat(self) -> None:
        if not self.session.allows_cheats:
            raise BadMove(sayings.NO_CHEATS)
        if not self._accepts_cost(self.match.seat):
            raise Outdated
        self.session.cheat(self.match.seat)

    def _accepts_cost(self, seat: int) -> bool:
        name = self.session.own_name(seat)
        return seat in self.match.helped or accepts_cost(self.terminal, self._saves, name)
