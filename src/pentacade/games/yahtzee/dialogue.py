"""Yahtzee in the terminal: the card, the dice, and the reroll and box prompts."""

from collections.abc import Sequence

from rich import box as frames
from rich.table import Table
from rich.text import Text

from pentacade.core.dialogue import Dialogue, Talk
from pentacade.core.dice import read_dice
from pentacade.core.errors import BadMove, IllegalMove, UnreadableMove
from pentacade.core.match import Match
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision
from pentacade.core.text_dice import die_rows
from pentacade.core.words import plural, quoted, shortened
from pentacade.games.yahtzee import text
from pentacade.games.yahtzee.handfuls import spaced
from pentacade.games.yahtzee.moves import Move, Roll, Score
from pentacade.games.yahtzee.reading import looks_like_a_move, means_all, read_entry, read_positions
from pentacade.games.yahtzee.rules import ROLLS_A_TURN, ROUNDS, State, View, check_box
from pentacade.games.yahtzee.scoring import DICE, LOWER, UPPER, UPPER_TARGET, Box
from pentacade.games.yahtzee.tray import PLACES, Tray, tray_after

Row = Sequence[str | Text]

SIDE_BY_SIDE = 2  # players at most
NAMES_WIDTH, HALF_NAMES_WIDTH = 62, 22  # characters for the players' columns, to fit in 80
BACK = "back"
COLOURS = dict(enumerate(("red", "yellow", "green", "cyan", "blue", "magenta"), start=1))
CHEER = "bold yellow"


class YahtzeeDialogue(Dialogue[State, View, Move]):
    """Shows a person the card after every roll, and a computer's turn in a few lines."""

    help = """\
Roll five dice, reroll any of them up to twice, then score one free box. \
The game has 13 rounds.
Ones to Sixes score that face, and 63 or more there wins 35 extra.
Three of a kind, Four of a kind and Chance score all five dice.
Full house (three of one face and two of another) is 25, four in a row 30, \
five in a row 40, and five of a kind (a Yahtzee) 50, with 100 extra for each one after that.

  135, 1 3 5 or 1,3,5   reroll the dice in those positions
  an empty line         keep all five and go on to pick a box
  V or full house       score a box at once, by its letter or its name
  keep 666              keep dice by their faces, and reroll the rest
  cheat                 choose the dice yourself, or stop doing so"""

    def __init__(self, match: Match[State, View, Move], talk: Talk) -> None:
        super().__init__(match, talk)
        self.tray = tray_after(match.steps)
        self.cheating = False

    def show(self) -> None:
        self.tray = tray_after(self.match.steps)
        state = self.match.state
        if len(state.dice) == DICE:
            self._show_roll(state)
        elif self.match.steps:
            self.talk.say(self._card(state))

    def narrate(self, step: Step[State, Move]) -> None:
        self.tray = self.tray.after(step)
        name, state = self.name(step.seat), step.after
        if made := text.entry(step):
            self.talk.say(f"{text.narration(name, step)} Total: {state.cards[step.seat].total}.")
            for cheer in text.bonuses(made):
                self.talk.say(cheer, style=CHEER)
            if state.rounds_done == ROUNDS:
                self.talk.say(self._card(state))
        elif isinstance(step.pending, Decision):
            self.talk.say(text.narration(name, step))
        elif self.match.players[step.seat].is_person:
            self._show_roll(state)
        else:
            self.talk.say(self._rolled(state))

    def ask_move(self, decision: Decision[Move]) -> Move:
        rolls_left = self.match.state.rolls_left
        while True:
            if rolls_left:
                typed = self._ask("Positions to reroll (as 135), a box to score, or Enter:")
                if typed:
                    return self._read_reroll(typed)
            if move := self._ask_box(may_go_back=rolls_left > 0):
                return move

    def ask_outcome(self, chance: Chance[Move]) -> Move | None:
        kept = self.match.state.dice
        wanted = plural(DICE - len(kept), "die", "dice")
        while self.cheating:
            beside = f" to go with {spaced(kept)}" if kept else ""
            typed = self.talk.ask(f"Choose {wanted}{beside} (Enter rolls them):")
            if typed == text.CHEAT:
                self._toggle_cheating()
            elif not typed:
                break
            else:
                try:
                    return self._read_chosen(typed, wanted)
                except BadMove as error:
                    self.talk.say(str(error), style="red")
        return None

    # Reading

    def _ask(self, prompt: str) -> str:
        while (typed := self.talk.ask(prompt)) == text.CHEAT:
            self._toggle_cheating()
        return typed

    def _toggle_cheating(self) -> None:
        if not self.cheating:
            self.on_cheat()
        self.cheating = not self.cheating
        self.talk.say(text.CHEAT_ON if self.cheating else text.CHEAT_OFF, style=CHEER)

    def _ask_box(self, may_go_back: bool) -> Move | None:
        """Ask until a box can be scored, or return None if the player would rather reroll."""
        prompt = f"Score which box (N to Z{f', or {BACK} to reroll' if may_go_back else ''})?"
        while (typed := self._ask(prompt)) != BACK or not may_go_back:
            try:
                if not may_go_back and (typed == BACK or typed.replace(" ", "").isdigit()):
                    raise IllegalMove("There are no rolls left. Give a box's letter, from N to Z.")
                return self._read_score(typed)
            except BadMove as error:
                self.talk.say(str(error), style="red")
        return None

    def _read_score(self, typed: str) -> Score:
        view, (box, claimed) = self.match.view(self.match.seat), read_entry(typed)
        check_box(view.sheet, view.dice, box, view.jokers, claimed)
        return Score(box)

    def _read_reroll(self, typed: str) -> Move:
        if looks_like_a_move(typed):
            return self.match.check(typed)
        is_a_word = typed[0].isalpha() and not means_all(typed)
        positions = None if is_a_word else read_positions(typed)
        if not positions:
            raise UnreadableMove(
                f"There is no box {quoted(typed)}. Give positions to reroll, as in 135, "
                "or a box's letter from N to Z."
            )
        self.tray = self.tray.holding(set(PLACES) - positions)
        return self.tray.move

    def _read_chosen(self, typed: str, wanted: str) -> Move:
        kept, dice = self.match.state.dice, read_dice(typed)
        if len(dice) not in (DICE, DICE - len(kept)):
            raise UnreadableMove(f"Give {wanted}, not {len(dice)}.")
        return self.match.check(Roll(dice))

    # Showing

    def _show_roll(self, state: State) -> None:
        self.talk.say("")
        self.talk.say(self._card(state))
        self.talk.say(self._rolled(state))
        self.talk.say(self._dice(self.tray))
        jokers = self.match.view(state.seat).jokers
        notes = text.cheer(state.card, state.dice), text.joker_rule(state.card, state.dice, jokers)
        if any(notes):
            self.talk.say(" ".join(notes).strip(), style=CHEER)

    def _rolled(self, state: State) -> Text:
        faces = [(f" {face}", f"bold {COLOURS[face]}") for face in self.tray.dice]
        roll = f"roll {ROLLS_A_TURN - state.rolls_left} of {ROLLS_A_TURN}"
        where = f"  (round {state.rounds_done + 1} of {ROUNDS}, {roll})"
        return Text.assemble(f"{self.name(state.seat)} rolls", *faces, (where, "dim"))

    def _dice(self, tray: Tray) -> Text:
        pictures = [die_rows(face, self.talk.ascii_only) for face in tray.dice]
        drawing = Text()
        for parts in zip(*pictures, strict=True):
            for part, face in zip(parts, tray.dice, strict=True):
                drawing.append(f"{part} ", f"bold {COLOURS[face]}")
            drawing.append("\n")
        return drawing.append("".join(f"({place + 1})".center(9) + " " for place in PLACES))

    def _card(self, state: State) -> Table:
        """Draw every card, with its halves side by side if they fit."""
        cards = state.cards
        upper: list[Row] = [self._row(state, box) for box in UPPER]
        upper.append(["  Upper total", *(f"{card.upper_total}/{UPPER_TARGET}" for card in cards)])
        upper.append(["  Upper bonus", *(str(card.upper_bonus) for card in cards)])
        lower: list[Row] = [self._row(state, box) for box in LOWER]
        lower.append(["  Yahtzee bonus", *(str(card.yahtzee_bonus) for card in cards)])
        lower.append([Text("  Total", "bold"), *(Text(str(card.total), "bold") for card in cards)])
        title = f"{self.match.view(0).rules.capitalize()} rules"
        if len(cards) > SIDE_BY_SIDE:
            return self._table(title, NAMES_WIDTH, upper, lower)
        halves, width = Table.grid(padding=(0, 3)), HALF_NAMES_WIDTH
        halves.add_row(self._table(title, width, upper), self._table("", width, lower))
        return halves

    def _table(self, title: str, names_width: int, *sections: Sequence[Row]) -> Table:
        frame = frames.ASCII if self.talk.ascii_only else frames.ROUNDED
        table = Table(box=frame, show_edge=False, pad_edge=False)
        table.add_column(title, no_wrap=True)
        width = names_width // len(self.match.players) - len(" | ")
        for name in _headings([player.name for player in self.match.players], width):
            table.add_column(Text(name), justify="right", min_width=5)
        for rows in sections:
            for row in rows:
                table.add_row(*row)
            table.add_section()
        return table

    def _row(self, state: State, box: Box) -> list[Text]:
        """Give a box's cells: a number where it is used, `(+N)` where it could be scored now."""
        possible = self.match.rules.view(state, state.seat).possible.get(box.word)
        cells = [Text.assemble((box.letter, "bold cyan"), f" {box.label}")]
        for seat, card in enumerate(state.cards):
            if card.boxes[box] is not None:
                cells.append(Text(str(card.boxes[box]), "bold"))
            elif seat == state.seat and possible is not None:
                cells.append(Text(f"(+{possible})", "green" if possible else "dim"))
            else:
                cells.append(Text("-", "dim"))
        return cells


def _headings(names: Sequence[str], width: int) -> list[str]:
    """Shorten names to a width. Any that would then be alike end in their seat's number."""
    cut = [shortened(name, width) for name in names]
    return [
        short if cut.count(short) == 1 else f"{name[: width - 2].rstrip()} {seat}"
        for seat, (name, short) in enumerate(zip(names, cut, strict=True), start=1)
    ]


DIALOGUE = YahtzeeDialogue
