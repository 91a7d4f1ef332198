"""The fortune teller's table."""

import math

from pentacade.core.coach import Advice
from pentacade.core.playthrough import Step
from pentacade.core.summary import SCORE
from pentacade.games.highlow import text
from pentacade.games.highlow.moves import HIGHER, LOWER, Call, Deal, Move, Turn
from pentacade.games.highlow.results import STREAK
from pentacade.games.highlow.rules import State, View
from pentacade.games.highlow.scene import panels
from pentacade.games.highlow.scene.artwork import ART, teller_art
from pentacade.games.highlow.scene.buttons import CallButton
from pentacade.games.highlow.scene.cloth import RIGHT, Cloth, draw_mark
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.motion import LINEAR, Tween
from pentacade.kit.pictures import Art
from pentacade.kit.table.scene import TableScene
from pentacade.kit.theme import (
    CORAL,
    HEADING,
    INK,
    LANTERN,
    MINT,
    PLUM,
    Rect,
)

TELLER, CRYSTAL_BALL, OWL_FEET = (550, 290), (722, 260), (1192, 652)
SCORE_PANEL, SCORE_ROW = Rect(24, 96, 168, 330), 106
TRACKER = (856, 96)
ODDS_BAR = (384, 575, 336, 24)
BUBBLE = Rect(856, 392, 262, 250)  # The most that it may take.
BUTTONS = {LOWER: Rect(290, 626, 250, 70), HIGHER: Rect(566, 626, 250, 70)}

VERDICT_TIME = 0.75  # Seconds for which a decided pair rests, unless a press hurries it.


class HighLowScene(TableScene[State, View, Move]):
    """Deals, takes a call, turns the card, and only then lets the score know."""

    computer_pause = 0.5
    finale = 1.2
    ambient = BUTTONS[LOWER].union(BUTTONS[HIGHER]).inflate(80, 80)

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host, start)
        self.buttons = {call: self.add(CallButton(self, at, call)) for call, at in BUTTONS.items()}
        self.focus = self.buttons[HIGHER]
        self.shown = self.match.state  # It lags behind the match while a card turns.
        self.cloth = Cloth(self.motion, self.shown)
        self.score = self.decor.counter(self.shown.tallies[0].score)
        self._records = {name: self._record(name) for name in (SCORE, STREAK)}
        self._words = text.invitation(self.shown)
        self._reaction = self._rest = Tween()
        self._decided = False  # Whether both of the round's cards lie face up.
        for mood in ("pleased", "sorry"):
            self.app.frames.prepare(teller_art(mood))

    def _record(self, name: str) -> int:
        game = self.match.game
        best = self.host.saves.high_scores(game.id, game.ruleset(self.match.options), name, limit=1)
        return round(best[0].value) if best else 0

    def _best(self, name: str, this_game: float) -> float:
        """Return the record for this deck, which an unassisted person may be raising right now."""
        counts = self.match.players[0].is_person and not self.match.assisted and not self.watching
        return max(self._records[name], this_game if counts else 0)

    # Showing the match

    def show_state(self) -> None:
        self._decided = False
        self._reveal(self.match.state)
        self.cloth.show(self.shown)
        self.score.set(self.shown.tallies[0].score, at_once=True)

    def animate(self, step: Step[State, Move]) -> None:
        match step.move:
            case Deal():
                self.effect("deal")
                self._decided = False
                self.cloth.deal(step.after, then=lambda: self._reveal(step.after))
            case Call() as call:
                self.buttons[call.side].punch()
            case Turn(card):
                self.effect("flip")
                self.cloth.turn(card, then=lambda: self._decide(step))

    def _reveal(self, view: State) -> None:
        self.shown, self._words = view, text.invitation(view)

    def _decide(self, step: Step[State, Move]) -> None:
        """React to the card that has just landed."""
        self.shown = view = step.after
        self._decided = True
        self._words = text.verdict(step.before, view), text.comparison(view)
        self._reaction = self.decor.tween(0, 1, VERDICT_TIME, LINEAR)
        self._rest = self.motion.after(VERDICT_TIME, lambda: None)
        self.score.set(view.tallies[0].score)
        self.effect(
            "streak"
            if text.on_a_streak(view.tallies[0])
            else "right"
            if view.tallies[0].streak
            else "wrong"
        )
        if text.on_a_streak(view.tallies[0]):
            self.particles.burst(CRYSTAL_BALL, (LANTERN, self.match.game.accent), 40, speed=520)
        elif view.tallies[0].streak:
            self.particles.burst((RIGHT.x, RIGHT.y - 60), (MINT, LANTERN), count=12)

    def refresh(self) -> None:
        playing = self.watching or not self.match.finished or self.motion.busy
        for button in self.buttons.values():
            button.enabled = playing
            button.shows_key = not self._onlooking

    def subtitle(self) -> str:
        return text.round_of(self.shown, decided=self._decided)

    def caption(self, step: Step[State, Move]) -> str:
        if isinstance(step.move, Call):
            return f"{self.name(0)} says {step.move}."
        if isinstance(step.move, Turn):
            return f"{text.comparison(step.after)} {text.verdict(step.before, step.after)}"
        return "" if step.before.seen else "The first pair is dealt."

    def winner_art(self) -> Art:
        return teller_art("pleased")

    def on_hint(self, advice: Advice[Move]) -> None:
        self.focus = self.buttons[HIGHER if advice.best == HIGHER else LOWER]

    def on_input(self) -> None:
        """Ignore a press during a flip. After one, deal at once, but take no call on trust."""
        if self.cloth.turning:
            return
        if self.match.finished or self._onlooking:
            super().on_input()
        else:
            self.motion.cancel(self._rest)

    @property
    def _onlooking(self) -> bool:
        return self.watching or not self.match.players[0].is_person

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(ART / "backdrop.svg")
        self._draw_teller(canvas)
        self.cloth.draw(canvas)
        self._draw_scores(canvas)
        if self._decided:
            self._draw_verdict(canvas)
        aided = self.owl.helping or self._onlooking
        if aided and self.shown.card and not self._decided:
            panels.draw_odds(canvas, self.shown.view(self.shown.seat), ODDS_BAR)
        if aided or self.puzzle:
            panels.draw_tracker(canvas, self.shown.view(self.shown.seat), TRACKER)
        else:
            panels.draw_reminder(canvas, self.shown.deck, TRACKER)
        self._draw_owl(canvas)

    @property
    def _swing(self) -> float:
        """Rise from 0 to 1 and fall back, over the reaction to a card."""
        return 0 if self.motion.reduced else math.sin(math.pi * self._reaction.value)

    def _draw_teller(self, canvas: Canvas) -> None:
        right = self.shown.tallies[0].streak > 0
        reacting = self._decided or not self._reaction.done
        mood = "waiting" if not reacting else "pleased" if right else "sorry"
        height = 1 + self._swing * (0.04 if right else -0.04)
        canvas.art(teller_art(mood), TELLER, stretch=(1, height))
        if right:
            canvas.glow(CRYSTAL_BALL, 90, LANTERN, 0.8 * self._swing)

    def _draw_verdict(self, canvas: Canvas) -> None:
        right = self.shown.tallies[0].streak > 0
        label, colour = ("Right! +1", MINT) if right else ("Missed", CORAL)
        with canvas.faded(5 * self._reaction.value):
            draw_mark(canvas, right, (RIGHT.x + 68, RIGHT.y - 98), 22)
            canvas.pill(label, (552, 578), colour, size=26)

    def _draw_scores(self, canvas: Canvas) -> None:
        view, score = self.shown, self.score.value
        longest = self._best(STREAK, view.tallies[0].best_streak)
        rows = (
            ("star", LANTERN, "Score", score, f"of {view.deck.rounds}"),
            (
                "flame",
                CORAL,
                "Streak",
                view.tallies[0].streak,
                f"best {longest}" if longest else "",
            ),
            ("cup", MINT, "Best", self._best(SCORE, score), self._record_note(score)),
        )
        canvas.panel(SCORE_PANEL)
        for place, row in enumerate(rows):
            left, top = SCORE_PANEL.left + 20, SCORE_PANEL.top + place * SCORE_ROW
            panels.draw_figure(canvas, (left, top + 35), *row)
            if place:
                canvas.box((left, top + 6, 128, 3), PLUM, 1.5)

    def _record_note(self, score: float) -> str:
        return "new!" if self._best(SCORE, score) > self._records[SCORE] > 0 else ""

    def _draw_owl(self, canvas: Canvas) -> None:
        heading, words = self._words
        if self.owl.says:
            advice = self.owl.advice
            heading, words = f"I would go {advice.best}!" if advice else "Hmm.", self.owl.says
        width = BUBBLE.width - 36
        height = min(BUBBLE.height, canvas.paragraph_height(words, width) + 64)
        bubble = Rect(BUBBLE.left, max(BUBBLE.top, 572 - height), BUBBLE.width, height)
        canvas.bubble(bubble, (BUBBLE.right + 16, 562))
        canvas.text(heading, (bubble.left + 18, bubble.top + 28), 22, INK, HEADING, width=width)
        canvas.paragraph(words, (bubble.left + 18, bubble.top + 48, width, height - 60), 20, INK)
        canvas.art(ART / "books.svg", OWL_FEET)
        canvas.art(self.owl.art, OWL_FEET, 0.9, flip=True)
