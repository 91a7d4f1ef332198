"""Shows a record on its game's own table, with a caption for each move and controls to step."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pentacade.core.match import AnyMatch
from pentacade.core.players import without_bot_files
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision
from pentacade.core.thinking import Question
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.layout import Layout
from pentacade.kit.scene import Scene
from pentacade.kit.table.scene import AnyTable
from pentacade.kit.theme import (
    BOLD,
    FADED,
    HEIGHT,
    INK,
    LANTERN,
    PANEL_RADIUS,
    PLUM,
    TOP_BAR,
    WIDTH,
    Rect,
)
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, Callback, Slider, TopBar
from pentacade.session import questions
from pentacade.session.questions import Opinion

SHRINK = 0.8  # The table is drawn this much of its size, without its own bar.
STAGE = Rect(12, TOP_BAR + 4, WIDTH * SHRINK, (HEIGHT - TOP_BAR) * SHRINK)
COMMENTARY = Rect(STAGE.right + 10, STAGE.top, 222, STAGE.height)
GAP = 12
MASK = 12  # The width of a frame in the page's colour, which rounds the table's corners.
CONTROLS_TOP, CONTROLS_HEIGHT = 624, 68
MOVE_TIME = 0.8  # Seconds for which a move rests on the screen.
MISTAKE_TIME = 4.0  # The same, when the coach has a comment to be read.


class Watch(Scene):
    """Plays by itself until it is paused or stepped. A move includes the luck that follows it."""

    def __init__(self, table: AnyTable) -> None:
        super().__init__(table.app)
        self.table, self.whole, self.music = table, table.match, table.music
        self.playing = True
        self.caption = self.comment = ""
        # Before each of these steps the game stood still, waiting for a player.
        waits = [n for n, step in enumerate(self.whole.steps) if self._is_a_move(step)]
        self._stops = sorted({0, *waits, len(self.whole.steps)})
        self._target = 0  # The step count that the table is on its way to.
        self._rested = 0.0
        self._question: Question | None = None
        game = self.whole.game
        table.bar.hide()
        self.bar = TopBar(self, game.title, accent=game.accent, on_back=table.host.leave)
        self._add_controls()
        self._show(0)

    def _is_a_move(self, step: Step[Any, Any]) -> bool:
        return isinstance(step.pending, Decision) or self.table.waits_for(step.pending)

    def _add_controls(self) -> None:
        def button(left: float, width: float, label: str, press: Callback, key: str) -> Button:
            area = left, CONTROLS_TOP, width, CONTROLS_HEIGHT
            return self.add(Button(area, label, press, shortcut=key, size=22))

        self._back = button(24, 166, "Previous", self.back, "Left")
        self._play = button(210, 200, "Pause", self.toggle, "Space")
        self._next = button(430, 130, "Next", self.forward, "Right")
        moves, area = range(max(2, len(self._stops))), (580, CONTROLS_TOP, 432, CONTROLS_HEIGHT)
        self._slider = self.add(Slider(area, "", moves, 0, self._slide))
        self._try = button(1032, 224, "Try from here", self.try_out, "T")
        self._play.style, self._try.style = PRIMARY, SECONDARY
        self.focus = self._play

    @property
    def move(self) -> int:
        """How many moves have been shown."""
        return bisect_right(self._stops, self._target) - 1

    @property
    def ended(self) -> bool:
        return self._target == len(self.whole.steps)

    def jump(self, steps: int) -> None:
        """Pause after this many steps of the match, or at the start of the move that they cut."""
        self.playing = False
        self._show(self._stops[max(0, bisect_right(self._stops, steps) - 1)])

    def _slide(self, move: int) -> None:
        self.jump(self._stops[min(move, len(self._stops) - 1)])

    def back(self) -> None:
        self.jump(self._target - 1)

    def forward(self) -> None:
        self.playing = False
        self._advance()

    def toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.ended:
            self._show(0)

    def try_out(self) -> None:
        """Play on from the position shown, in a game that is not kept."""
        self.playing = False
        self.table.host.try_out(_playable(self.whole, self._target).record())

    def _show(self, steps: int) -> None:
        self.table.jump_to(self.whole.rewound(steps))
        self._aim_at(steps)

    def _advance(self) -> None:
        if self.table.motion.busy or len(self.table.match.steps) < self._target:
            self._show(self._target)
        if not self.ended:
            self._aim_at(self._stops[self.move + 1])

    def _aim_at(self, steps: int) -> None:
        self._target, self._rested = steps, 0.0
        shown = self._steps_of(self.move)
        words = [self._told(self.move)]
        if self.ended:
            finished = self.whole.finished
            words.append(self.whole.headline if finished else "The record ends.")
        self.caption, self.comment = " ".join(words).strip(), ""
        if self._question:
            self._question.drop()
        if shown and shown[0].coached:
            step, whole = shown[0], self.whole
            about = whole.game, whole.options, whole.rules.view(step.before, step.seat), step.move
            self._question = self.table.session.thinker.ask(
                questions.weigh, *about, then=self._hear
            )

    def _steps_of(self, move: int) -> list[Step[Any, Any]]:
        return self.whole.steps[self._stops[max(0, move - 1)] : self._stops[move]]

    def _told(self, move: int) -> str:
        words = map(self.table.caption, self._steps_of(move))
        return " ".join(filter(None, words)) if move else "The game begins."

    def _hear(self, opinion: Opinion) -> None:
        if opinion.loss >= self.whole.game.scale.slip:
            self.caption += f"\nBetter: {opinion.better}."
            self.comment = opinion.reason

    def update(self, seconds: float) -> None:
        table, before = self.table, (self._target, self.playing)
        made = len(table.match.steps)
        if made < self._target and not table.motion.busy:
            table.show(table.match.play(self.whole.steps[made].move))
            self.redraw()
        elif not table.motion.busy:
            self._rested += seconds * self.app.preferences.animation_speed
            self.playing &= not self.ended
            if self.playing and self._rested >= (MISTAKE_TIME if self.comment else MOVE_TIME):
                self._advance()
        if table.advance(seconds) or before != (self._target, self.playing):
            self.redraw()
        self._refresh()

    def _refresh(self) -> None:
        moves = len(self._stops) - 1
        self.bar.subtitle = f"Step {self.move} of {moves} · {self.table.bar.subtitle}"
        self._play.label, self._play.icon = ("Pause", "pause") if self.playing else ("Play", "play")
        self._back.enabled, self._next.enabled = self.move > 0, not self.ended
        self._try.enabled = not (self.ended and self.whole.finished)
        self._slider.value = self.move

    def arrange(self, layout: Layout) -> None:
        self.table.fit(layout)

    def on_show(self) -> None:
        self.table.preload_sounds()
        self._refresh()

    def on_interrupt(self) -> None:
        self.playing = False

    def on_close(self) -> None:
        self.table.on_close()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.visible, INK)
        self._draw_table(canvas)
        self._draw_commentary(canvas)

    def _draw_table(self, canvas: Canvas) -> None:
        bar = TOP_BAR * SHRINK
        whole = STAGE.left, STAGE.top - bar, STAGE.width, STAGE.height + bar
        # Larger text makes up for the smaller table.
        with canvas.inset(whole, larger_text=True) as smaller:
            self.table.render(smaller)
        mask = STAGE.inflate(2 * MASK, 2 * MASK)
        canvas.box(mask, None, PANEL_RADIUS + MASK, outline=INK, thickness=MASK)
        canvas.box(STAGE.inflate(2, 2), None, PANEL_RADIUS, outline=PLUM)

    def _draw_commentary(self, canvas: Canvas) -> None:
        canvas.panel(COMMENTARY)
        x, top, width, _ = room = COMMENTARY.inflate(-28, -32)
        top = canvas.paragraph(self.caption, room, 20, font=BOLD).bottom + GAP
        if self.comment:
            rest = x, top, width, room.bottom - top
            top = canvas.paragraph(self.comment, rest, 20, LANTERN).bottom + GAP
        for earlier in filter(None, map(self._told, reversed(range(self.move)))):
            height = canvas.paragraph_height(earlier, width, 18)
            if top + height > room.bottom:
                break
            top = canvas.paragraph(earlier, (x, top, width, height), 18, FADED).bottom + GAP


def playing_or_watching(table: Callable[[Host, Start], AnyTable]) -> Callable[[Host, Start], Scene]:
    """Make a game's `open_scene` from its table."""
    return lambda host, start: Watch(table(host, start)) if start.watching else table(host, start)


def _playable(whole: AnyMatch, steps: int) -> AnyMatch:
    """Cut a match short, with a person to play it and no file to be run on a record's word."""
    match = whole.rewound(steps)
    players = list(without_bot_files(match.players))
    if isinstance(match.pending, Decision | Chance) and not any(p.is_person for p in players):
        players[match.pending.seat] = replace(players[match.pending.seat], strategy=None)
    match.players, match.assisted = tuple(players), True
    return match
