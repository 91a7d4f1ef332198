"""What the owl says, and the bubble that it says it in."""

from typing import NamedTuple

from pentacade.core.voices import say
from pentacade.core.words import plural
from pentacade.games.mastermind import clues, text
from pentacade.games.mastermind.codes import broken_rows
from pentacade.games.mastermind.rules import SOLO_GUESSES, Mode
from pentacade.games.mastermind.scene.entry import Task
from pentacade.games.mastermind.scene.situation import Situation
from pentacade.kit.canvas import Canvas
from pentacade.kit.table.bubble import Words, draw_bubble
from pentacade.kit.table.saying import Said, draw_saying, saying_height
from pentacade.kit.theme import BOLD, HEADING, INK, SLATE, Rect

PADDING = 14
TALLEST_WORDS = 170
FIGURE_LINE, TITLE_LINE = 46, 28


class Speech(NamedTuple):
    """A title and a few words, perhaps under the number of codes that are still possible."""

    title: str
    words: Said
    figure: int | None = None

    @property
    def heading(self) -> str:
        return self.title if self.figure is None else f"{self.figure:,} {self.title}"

    @property
    def run_together(self) -> Said:
        return say(f"{self.heading}{'' if self.title.endswith('!') else '.'} ", self.words)

    def __str__(self) -> str:
        return str(self.run_together)


def speech(now: Situation) -> Speech:
    """Choose what matters most now."""
    task, board = now.task, now.board
    if now.match.finished:
        return _ending(now)
    if now.trouble:
        return Speech("Not quite", now.trouble)
    if now.crossing:
        return Speech("Your notes", "Press a colour to cross it out, or to bring it back.")
    if now.entry.chosen is not None and not now.owl_says:
        return Speech(
            f"Peg {now.entry.chosen + 1}", "Press a colour to put there, or another peg to swap."
        )
    if task is Task.GUESS or task is Task.WAIT:
        return _on_guessing(now)
    keeper, guesser = now.name(board.keeper), now.name(board.guesser)
    if task is Task.CHOOSE_ROW:
        return Speech(
            "Something is wrong",
            f"{text.conflict(board)} {keeper}, change one, or show your secret.",
        )
    if task is Task.ANSWER and not now.is_person(board.guesser):
        return _with_count(now, f"{keeper}, give the two numbers.")
    ending = "ends the game"
    if now.mode is Mode.DUEL:
        ending = f"gives {guesser} {'a tie' if now.last_guess else 'the win'}"
    words = {
        Task.HIDE: "Enter your secret. Nobody will see it.",
        Task.THINK: f"Think of a secret and write it down: {text.about(now.size)}",
        Task.ANSWER: f"How close is {guesser}'s guess? Give the two numbers.",
        Task.CORRECT: f"What should row {now.entry.correcting} have been?",
        Task.REVEAL: f"Enter your secret, and I will check every row. This {ending}.",
    }[task]
    if task is Task.HIDE and board.guesser in now.here:
        words += f" {guesser}, look away!"
    return Speech(f"Over to {keeper}", words)


def _ending(now: Situation) -> Speech:
    match = now.match
    checked = [line for board in match.state.boards for line in text.wrong_rows(board)]
    return Speech(match.headline, " ".join(checked) or match.remark)


def _on_guessing(now: Situation) -> Speech:
    board = now.board
    if board.conflict:
        return Speech("Something is wrong", text.conflict(board))
    if now.last_guess and not now.owl_says and not (now.coached and now.entry.pegs):
        return Speech("Last guess!", text.last_chance(now.name(0), now.name(1)))
    if now.task is Task.WAIT and now.match.seat not in now.here and now.is_person(now.match.seat):
        doing = (
            "choosing a secret"
            if board.secret is None
            else "checking the guess"
            if board.guess
            else "thinking"
        )
        return Speech("One moment", f"{now.name(now.match.seat)} is {doing}.")
    # The count helps a guesser, so a person sees it only from the coach.
    if board.secret and (now.coached or not now.is_person(board.guesser)):
        return _coaching(now)
    played, title = len(board.rows), "Crack the code!"
    if len(now.here) > 1:
        title = f"Your guess, {now.name(board.guesser)}"
    elif played and now.mode is Mode.SOLO:
        title = f"{plural(SOLO_GUESSES - played, 'guess', 'guesses')} left"
    if not played:
        return Speech(title, text.about(now.size))
    return Speech(title, f"Row {played} has {text.meaning(board.rows[-1].feedback, now.size)}")


def _coaching(now: Situation) -> Speech:
    size, board, pegs = now.size, now.board, now.entry.pegs
    words: Said
    if now.owl_says and (not now.hinted_code or now.entry.agrees_with(now.hinted_code)):
        words = now.owl_says
    elif now.entry.full and (broken := broken_rows(pegs, board.rows)):
        words = text.ruled_out(pegs, board.rows, broken[0])
    elif pegs and (number := clues.first_against(size, board.rows, pegs)):
        words = f"After row {number}, no code with these pegs is left."
    elif now.entry.full:
        words = "This could be the one!"
    else:
        words = f"down from {len(size.codes):,}" if board.rows else text.about(size)
    return _with_count(now, words)


def _with_count(now: Situation, words: Said) -> Speech:
    codes = "code" if clues.remaining(now.size, now.board.rows) == 1 else "codes"
    return Speech(f"{codes} still possible", words, now.codes_shown)


def draw_speech(canvas: Canvas, said: Speech, room: Rect) -> None:
    """Draw a bubble that grows upwards to fit, with its tail to the left."""
    (left, bottom), inner = room.bottomleft, room.width - 2 * PADDING
    words_height = min(TALLEST_WORDS, saying_height(canvas, said.words, inner, 18))
    above = TITLE_LINE + (0 if said.figure is None else FIGURE_LINE)
    height = above + words_height + 2 * PADDING
    area = Rect(left, bottom - height, room.width, height)
    canvas.bubble(area, (left - 18, bottom - 56))
    top = area.top + PADDING - 2
    if said.figure is not None:
        at = area.centerx, top + FIGURE_LINE / 2
        canvas.text(f"{said.figure:,}", at, 46, INK, HEADING, align="centre")
    at = area.centerx, top + above - TITLE_LINE / 2
    canvas.text(said.title, at, 22, INK, BOLD, align="centre", width=inner)
    below = left + PADDING, top + above, inner, words_height
    draw_saying(canvas, said.words, below, 18, SLATE, align="centre")


def draw_small_speech(canvas: Canvas, said: Speech, room: Rect, over_owl: bool) -> Rect:
    """Draw a bubble that says as much as its room can hold, and return the area that it took."""
    words = Words(said.words, colour=SLATE)
    wordings = [
        [Words(said.heading, 15, INK, BOLD), words],
        [Words(said.run_together)],
        [Words(said.words)],
    ]
    if said.figure is not None and over_owl:
        figure = Words(f"{said.figure:,}", 26, INK, HEADING)
        title = Words(said.title.replace("still possible", "left"), 15, INK, BOLD)
        wordings.insert(0, [figure, title, words])
    return draw_bubble(canvas, room, wordings, over_owl)
