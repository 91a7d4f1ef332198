"""A guided first game: the owl says one line at a time, and a hand points at what to press."""

import math
from typing import Any, cast

from pentacade.core.record import Record
from pentacade.core.table_game import AnyTableGame
from pentacade.kit.actions import DIRECTIONS, Action
from pentacade.kit.canvas import OWL, OWL_SMILING, Canvas
from pentacade.kit.controls import Press
from pentacade.kit.host import Host, Start
from pentacade.kit.layout import Layout
from pentacade.kit.motion import Tween
from pentacade.kit.scene import Scene
from pentacade.kit.table.guide import AnyGuide, Beat
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.kit.table.saying import Said, draw_saying
from pentacade.kit.table.scene import AnyTable
from pentacade.kit.table.speech import OWL_HEIGHT, OWL_WIDTH
from pentacade.kit.theme import ART, BOLD, INK, LANTERN, MINT, Point, Rect
from pentacade.kit.widgets import Button, Callback, Hotspot, TopBar, Widget
from pentacade.session.scripted import ScriptedSession

HAND = ART / "hand.svg"
COMPUTER_PAUSE = 1.1  # Seconds, which leaves time to read what is said meanwhile.
CHEER_TIME = 1.2  # Seconds that the winning position is left for, beyond the table's own.
TAP_TIME, CALL_TIME = 1.0, 0.6  # Seconds for a bob of the hand, and for its answer to a slip.
CALL_REACH = 70  # The distance from which a ring closes in on the control after a slip.


class Pointed(Hotspot):
    """Stands in for the table's control that is to be pressed, with its place, name and key."""

    target: Widget

    def stand_for(self, target: Widget) -> None:
        self.target, self.rect, self.radius = target, target.rect, target.radius
        self.description = target.spoken_name

    def answers(self, press: Press) -> bool:
        return self.target.answers(press)

    def draw_focus(self, canvas: Canvas) -> None:
        """Leave it to the guide, which rings it with or without the focus."""


class GuidedGame(Scene):
    """Lies over a game's own table, to which it passes no press but the one that it asks for."""

    def __init__(self, host: Host, guide: AnyGuide, play: Callback | None = None) -> None:
        """`play` starts a real game, where that would not end one that is under way."""
        super().__init__(host.app)
        self._host, self.guide, self._play = host, guide, play
        game = cast("AnyTableGame", host.game)
        match = guide.match(game, host.profile)
        session = ScriptedSession(match, host.app.platform.thinker(), guide.script)
        start = Start(match.record(), session=session, on_end=self._linger)
        table: AnyTable = guide.table(host, start)
        table.guided, table.computer_pause = True, COMPUTER_PAUSE
        table.bar.hide()
        self.table, self.music = table, table.music
        self.done = 0  # How many beats are over.
        self.said: Said = ""
        self.pointing = False
        self._call = Tween()
        self.bar = TopBar(self, game.title, "Guided game", game.accent, on_back=host.leave)
        self._skip = self.add(Button(Rect(), "Skip", host.leave))
        self.pointed = self.add(Pointed(Rect(), self._obey))

    @property
    def beat(self) -> Beat[Any]:
        return self.guide.beats[min(self.done, len(self.guide.beats) - 1)]

    # Following the script

    def _follow(self) -> None:
        """Point at the beat's control once the table is ready for it."""
        table = self.table
        if table.match.finished and table.arrived:
            self._say(self.guide.cheer)
        elif table.listening:
            table.focus = target = self.beat.control(table)
            is_new = not self.pointing or target is not self.pointed.target
            self.pointed.stand_for(target)
            if is_new:
                self.pointing, self.said, self.focus = True, self.beat.said, self.pointed
                self.app.announce(self._instruction())
                self.redraw()
        elif table.arrived and not table.awaits_person:
            self._say(self.guide.beats[self.done - 1].meanwhile)
        self.ambient = self.pointed.rect.inflate(130, 150) if self.pointing else None

    def _say(self, said: Said) -> None:
        if said and said != self.said:
            self.said = said
            self.app.announce(str(said))
            self.redraw()

    def _instruction(self) -> str:
        line = str(self.said)  # It may end in a picture.
        return f"{line}{'.' * line[-1].isalnum()} Press: {self.pointed.spoken_name}."

    def _obey(self) -> None:
        if not self.pointing:
            return
        beat, steps = self.beat, self.table.match.steps
        before, self.pointing = len(steps), False
        self.pointed.target.activate()
        self.table.catch_up()
        self.done += len(steps) > before or not beat.until_move
        self._follow()

    def _call_back(self) -> None:
        """Answer a wrong press by showing the right one again."""
        if self.pointing:
            self._call, self.focus = self.motion.tween(0, 1, CALL_TIME), self.pointed
            self.app.play("tick")
            self.app.announce(self._instruction())

    def _linger(self, record: Record) -> None:
        self.motion.after(CHEER_TIME, self._finish)

    def _finish(self) -> None:
        leave = self._host.leave
        onward = Way("Play for real" if self._play else "Done", "play", self._move_on)
        ways = [onward, Way("Not now", "back", leave)] if self._play else [onward]
        title = "You did it!"
        self.app.push(Prompt(self.app, title, self.guide.moral, ways, dismissed=leave, owl=OWL))

    def _move_on(self) -> None:
        self._host.leave()
        if self._play:
            self._play()

    # The scene's own hooks

    def on_show(self) -> None:
        self.table.on_show()
        self._follow()

    def on_close(self) -> None:
        self.table.on_close()

    def arrange(self, layout: Layout) -> None:
        sound, width = self.bar.sound.rect, 62 if layout.compact else 110
        self._skip.rect = Rect(
            sound.left - layout.margin / 2 - width, sound.top, width, sound.height
        )
        self.table.fit(layout)
        self.table.refresh_all()
        if self.said:
            self.pointed.stand_for(self.pointed.target)
            self._follow()

    def update(self, seconds: float) -> None:
        if self.table.advance(seconds):
            self.redraw()
        self._follow()

    def on_click(self, point: Point) -> None:
        self._call_back()

    def on_text(self, text: str) -> None:
        self._obey() if text.lower() == self.beat.letter else self._call_back()

    def on_action(self, action: Action) -> bool:
        """An arrow that was meant for the game must not take the focus to Skip."""
        if action in DIRECTIONS:
            self._call_back()
        return action in DIRECTIONS

    def describe(self) -> str:
        return f"{self._instruction() if self.pointing else self.said} {self.table.describe()}"

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self.table.render(canvas)
        self._draw_owl(canvas, self.guide.stage(self.table))

    def _draw_owl(self, canvas: Canvas, stage: Rect) -> None:
        compact = canvas.layout.compact
        scale = round(min(stage.height / OWL_HEIGHT, stage.width / (800 if compact else 560)), 2)
        width = OWL_WIDTH * scale
        owl = OWL_SMILING if self.said == self.guide.cheer else OWL
        canvas.art(owl, (stage.left + width / 2, stage.bottom), scale)
        bubble = Rect(stage.left + width + 10, stage.top, stage.width - width - 10, stage.height)
        canvas.bubble(bubble, (bubble.left - 10, stage.bottom - 90 * scale))
        words, size = (bubble.inflate(-22, -6), 18) if compact else (bubble.inflate(-36, -16), 26)
        draw_saying(canvas, self.said, words, size, INK, BOLD, valign="middle")

    def draw_over(self, canvas: Canvas) -> None:
        bar, share = self.bar.rect, self.done / len(self.guide.beats)
        canvas.fill((0, bar.bottom - 3, bar.width * share, 3), MINT)
        if self.pointing:
            self._draw_pointer(canvas, self.pointed.rect, self.pointed.radius)

    def _draw_pointer(self, canvas: Canvas, area: Rect, radius: float) -> None:
        if not (self._call.done or self.motion.reduced):
            reach = 10 * round(CALL_REACH * (1 - self._call.value) / 10)
            ring = area.inflate(2 * reach + 12, 2 * reach + 12)
            canvas.box(ring, None, radius + reach, outline=LANTERN, thickness=6)
        canvas.focus_ring(area, radius)
        bob = 3 - 3 * math.cos(math.tau * self.app.clock / TAP_TIME)
        scale = 0.7 if canvas.layout.compact else 0.95
        tip = area.right - min(area.width / 4, 22 * scale), area.bottom - 26 * scale
        room = canvas.layout.width - 48 * scale, canvas.layout.height - 66 * scale
        canvas.art(HAND, (min(tip[0], room[0]), min(tip[1], room[1]) + bob), scale)
