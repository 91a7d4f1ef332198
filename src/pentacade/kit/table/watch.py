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
from pentacade.kit.table import watch_parts as parts
from pentacade.kit.table.scene import AnyTable
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, Callback, Slider
from pentacade.session import questions
from pentacade.session.questions import Opinion

MOVE_TIME = 0.8  # Seconds for which a move rests on the screen.
MISTAKE_TIME = 4.0  # The same, when the coach has a comment to be read.


class Watch(Scene):
    """Plays by itself until it is paused or stepped. A move includes the luck that follows it."""

    def __init__(self, table: AnyTable) -> None:
        super().__init__(table.app)
        self.table, self.whole, self.music = table, table.match, table.music
        self.playing = True
        self.caption = self.comment = self._verdict = ""
        # Before each of these steps the game stood still, waiting for a player.
        waits = [n for n, step in enumerate(self.whole.steps) if self._is_a_move(step)]
        self._stops = sorted({0, *waits, len(self.whole.steps)})
        self._moves = self.whole.moves_in(len(self.whole.steps))
        self._target = 0  # The step count that the table is on its way to.
        self._poised = False  # Whether the words are about the next move, and not the last.
        self._rested = 0.0
        self._question: Question | None = None
        game = self.whole.game
        table.bar.hide()
        self.bar = parts.CaptionBar(self, game.title, accent=game.accent, on_back=table.host.leave)
        self._add_controls()
        self._show(0)

    def _is_a_move(self, step: Step[Any, Any]) -> bool:
        return isinstance(step.pending, Decision) or self.table.waits_for(step.pending)

    def _add_controls(self) -> None:
        def button(label: str, press: Callback, key: str) -> Button:
            return self.add(Button(Rect(), label, press, shortcut=key))

        self._back = button("Previous", self.back, "Left")
        self._play = button("Pause", self.toggle, "Space")
        self._next = button("Next", self.forward, "Right")
        self._slider = self.add(Slider(Rect(), "", range(max(2, len(self._stops))), 0, self._slide))
        self._try = button("Try from here", self.try_out, "T")
        self._play.style, self._try.style = PRIMARY, SECONDARY
        self._slider.description, self._try.description = "Move", self._try.label
        self._slider.show = self._number_at
        self._remark = self.add(parts.Remark())
        self.focus = self._play

    @property
    def move(self) -> int:
        """How many stops have been passed. Some, such as a first roll, are no numbered move."""
        return bisect_right(self._stops, self._target) - 1

    @property
    def ended(self) -> bool:
        return self._target == len(self.whole.steps)

    def jump(self, steps: int) -> None:
        """Pause after this many steps of the match, or at the start of the move that they cut."""
        self.playing = False
        self._show(self._stops[max(0, bisect_right(self._stops, steps) - 1)])
        self.app.announce(self.caption)

    def pause_before(self, step: int) -> None:
        """Show the position in which a move was made, and tell of that move before it is played."""
        self.jump(step)
        if self.whole.moves_in(step + 1) > self._made:
            self._pose(self.whole.steps[step])

    def _pose(self, coming: Step[Any, Any]) -> None:
        view = self.whole.rules.view(coming.before, coming.seat)
        words = self.whole.game.coaching.phrase(view, coming.move)
        self.caption = f"{self.whole.players[coming.seat].name} is about to {words}."
        self.bar.caption, self._poised = self.caption, True
        self._ask_about(coming)
        self._refresh()
        self.app.announce(self.caption)

    @property
    def _made(self) -> int:
        return self.whole.moves_in(self._target)

    def _slide(self, move: int) -> None:
        self.jump(self._stops[min(move, len(self._stops) - 1)])

    def back(self) -> None:
        self.jump(self._target if self._poised else self._target - 1)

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
        self.table.host.try_out(playable(self.whole, self._target).record())

    def _show(self, steps: int) -> None:
        self.table.jump_to(self.whole.rewound(steps))
        self._aim_at(steps)

    def _advance(self) -> None:
        if self.table.motion.busy or len(self.table.match.steps) < self._target:
            self._show(self._target)
        if not self.ended:
            self._aim_at(self._stops[self.move + 1])

    def _aim_at(self, steps: int) -> None:
        self._target, self._rested, self._poised = steps, 0.0, False
        shown = self._steps_of(self.move)
        ending = self.whole.headline if self.whole.finished else "The record ends."
        self.bar.caption, self._verdict = self._told(self.move), ending if self.ended else ""
        self.caption, self.comment = f"{self.bar.caption} {self._verdict}".strip(), ""
        self._show_remark()
        self._ask_about(shown[0] if shown else None)

    def _ask_about(self, step: Step[Any, Any] | None) -> None:
        if self._question:
            self._question.drop()
        if step and step.coached:
            whole = self.whole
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
            named = opinion.reason.lower().startswith(opinion.better.lower())
            advice = f"Better: {'' if named else f'{opinion.better}. '}{opinion.reason}"
            self._verdict = f"{self._verdict} {advice}".strip()
            self.app.announce(advice)
            self._show_remark()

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
        self.bar.subtitle = f"{self._place()} · {self.table.bar.subtitle}"
        self._play.label, self._play.icon = ("Pause", "pause") if self.playing else ("Play", "play")
        self._back.enabled, self._next.enabled = self.move > 0, not self.ended
        self._try.enabled = not (self.ended and self.whole.finished)
        self._slider.value = self.move

    def _place(self) -> str:
        """Name the move that the caption tells of, by the number that a review gives it."""
        shown, made = self._steps_of(self.move), self._made
        if self._poised or (shown and shown[0].coached):
            return f"Move {made + self._poised} of {self._moves}"
        return f"Before move {made + 1}" if made < self._moves else "The end"

    def _number_at(self, stop: int) -> str:
        number = self.whole.moves_in(self._stops[min(stop, len(self._stops) - 1)])
        number += self._poised and stop == self.move
        return f"{number} of {self._moves}" if self.app.layout.compact else str(number)

    def arrange(self, layout: Layout) -> None:
        self.table.fit(layout)
        compact = layout.compact
        controls = self._back, self._play, self._next, self._slider, self._try
        for control, area in zip(controls, parts.control_areas(layout), strict=True):
            control.rect = area
        for button in (self._back, self._play, self._next):
            button.icon_only, button.size = compact, 22
        self._back.icon, self._next.icon = ("left", "right") if compact else (None, None)
        self._try.label, self._try.size = ("Try", 17) if compact else ("Try from here", 22)
        self._show_remark()

    def _show_remark(self) -> None:
        layout = self.app.layout
        text = self._verdict if layout.compact else ""
        self._remark.show(text, layout, self.table.obstacles() if text else ())
        self.redraw()

    def describe(self) -> str:
        return " ".join(filter(None, (self.caption, self.comment, self.table.describe())))

    def on_show(self) -> None:
        self.table.preload_sounds()
        self._refresh()

    def on_interrupt(self) -> None:
        self.playing = False

    def on_close(self) -> None:
        self.table.on_close()

    def draw(self, canvas: Canvas) -> None:
        if canvas.layout.compact:
            parts.draw_whole_table(canvas, self.table)
        else:
            parts.draw_smaller_table(canvas, self.table)
            earlier = map(self._told, reversed(range(self.move + self._poised)))
            parts.draw_commentary(canvas, self.caption, self.comment, earlier)


def playing_or_watching(table: Callable[[Host, Start], AnyTable]) -> Callable[[Host, Start], Scene]:
    """Make a game's `open_scene` from its table."""
    return lambda host, start: Watch(table(host, start)) if start.watching else table(host, start)


def playable(whole: AnyMatch, steps: int) -> AnyMatch:
    """Cut a match short, with a person to play it and no file to be run on a record's word."""
    match = whole.rewound(steps)
    players = list(without_bot_files(match.players))
    if isinstance(match.pending, Decision | Chance) and not any(p.is_person for p in players):
        players[match.pending.seat] = replace(players[match.pending.seat], strategy=None)
    match.players, match.helped = tuple(players), set(range(len(players)))
    return match
