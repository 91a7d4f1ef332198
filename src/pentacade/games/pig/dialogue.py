"""Pig in the terminal."""

from rich.text import Text

from pentacade.core.dialogue import Dialogue, Talk
from pentacade.core.errors import UnreadableMove
from pentacade.core.match import Match
from pentacade.core.playthrough import Step
from pentacade.core.rules import Decision
from pentacade.core.text_dice import die_rows
from pentacade.core.words import plural
from pentacade.games.pig.moves import BUST, HOLD, ROLL, Face, Move
from pentacade.games.pig.rules import State, View
from pentacade.games.pig.text import Crowd, Event, banked_by

TRACK_WIDTH = 30  # characters
SEAT_COLOURS = ("magenta", "cyan", "green", "blue", "bright_red", "bright_magenta")
EVENT_COLOURS = {Event.BUST: "red", Event.EARLY_BUST: "red", Event.WARNING: "yellow"}


class PigDialogue(Dialogue[State, View, Move]):
    """Shows the race as tracks, and asks whether to roll or hold."""

    def __init__(self, match: Match[State, View, Move], talk: Talk) -> None:
        super().__init__(match, talk)
        self._goal = match.view(0).goal
        self._crowd = Crowd(match)
        self.help = (
            f"The first to {self._goal} wins. Roll as often as you dare: a 2 to 6 adds to your "
            "turn total, but a 1 loses it and ends your turn. Hold to bank the turn total.\n"
            "Type r or roll to roll, and h or hold to hold."
        )

    def show(self) -> None:
        self._show_tracks(self.match.state)

    def narrate(self, step: Step[State, Move]) -> None:
        name = self.name(step.seat)
        if step.move == HOLD:
            self.talk.say(f"{name} holds and banks {plural(banked_by(step), 'point')}.")
        elif isinstance(step.move, Face):
            self._show_roll(step, step.move)
        for cheer in self._crowd.cheers(step):
            self.talk.say(str(cheer), style=f"bold {EVENT_COLOURS.get(cheer.event, 'green')}")
        if step.after.turn != step.before.turn:
            self._show_tracks(step.after)

    def ask_move(self, decision: Decision[Move]) -> str:
        name = self.name(decision.seat)
        if HOLD not in decision.moves:
            return self.talk.ask(f"{name}, your turn. Press Enter or type r to roll:") or ROLL
        answer = self.talk.ask(f"{name}, roll again (r) or hold {self.match.state.turn_total} (h)?")
        if not answer:
            # With points at risk, a stray Enter must not gamble them.
            raise UnreadableMove("Type r to roll again, or h to hold.")
        return answer

    def _show_tracks(self, state: State) -> None:
        banked, at_risk, empty = "#+." if self.talk.ascii_only else "█▒·"
        width = max(Text(player.name).cell_len for player in self.match.players)
        self.talk.say("")
        for seat, score in enumerate(state.scores):
            risked = state.at_risk(seat)
            safe, reach = (
                min(points, self._goal) * TRACK_WIDTH // self._goal
                for points in (score, score + risked)
            )
            line = Text(self.name(seat), style="bold")
            line.align("left", width + 1)
            line.append(banked * safe, SEAT_COLOURS[seat])
            line.append(at_risk * (reach - safe), "yellow")
            line.append(empty * (TRACK_WIDTH - reach), "dim")
            line.append(f" {score} of {self._goal}" + (f", {risked} at risk" if risked else ""))
            self.talk.say(line)
        self.talk.say("")

    def _show_roll(self, step: Step[State, Move], face: Face) -> None:
        name, bust = self.name(step.seat), face == BUST
        colour = "bold red" if bust else f"bold {SEAT_COLOURS[step.seat]}"
        total = "" if bust else f"Turn total: {step.before.turn_total + face.pips}."
        if not self.match.players[step.seat].is_person:
            die = (f"[{face}]", colour)
            self.talk.say(Text.assemble(die, f" {name} rolls a {face}. {total}".rstrip()))
            return
        rows = die_rows(face.pips, self.talk.ascii_only)
        notes = ["", f"  {name} rolls a {face}.", f"  {total}".rstrip(), "", ""]
        for row, note in zip(rows, notes, strict=True):
            self.talk.say(Text.assemble((row, colour), note))


DIALOGUE = PigDialogue
