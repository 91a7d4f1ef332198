"""A stack of scenes on a platform, fed with input and time."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from pentacade.core.players import Player
from pentacade.kit.actions import BACK, CHORD, FULL_SCREEN, SOUND
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Controls, Press, Wheel
from pentacade.kit.faces import Look, look_of, numbered
from pentacade.kit.frames import Frames
from pentacade.kit.layout import Layout
from pentacade.kit.platform import Platform, events
from pentacade.kit.preferences import Preferences
from pentacade.kit.stacked import Stacked
from pentacade.kit.strays import Strays
from pentacade.kit.theme import SOUNDS, Point
from pentacade.kit.toasts import Toasts

UNHEARD = 20  # Announcements that are kept.
LONGEST_STEP = 0.1  # Seconds. The rest of a stall is dropped, and no clock is charged for it.


class Worker(Protocol):
    """Work that goes on whichever scene is on top."""

    def poll(self) -> bool:
        """Collect what has been done, and say whether a new frame is needed."""

    def close(self) -> None: ...


class App:
    """It has no loop and never waits: call `step` and `draw` for as long as it has scenes."""

    def __init__(
        self,
        platform: Platform,
        preferences: Preferences | None = None,
        keep: Callable[[Preferences], object] | None = None,
    ) -> None:
        self.preferences = preferences or Preferences()
        self._keep = keep
        self.platform, self.speaker = platform, platform.speaker
        self.frames = Frames(platform.screen, self.preferences, self.paint)
        self.controls = Controls(self.preferences, platform.keyboard)
        self.toasts, self.strays = Toasts(), Strays()
        self.announcements: deque[str] = deque(maxlen=UNHEARD)  # The platform takes them.
        self.scenes: list[Stacked] = []
        self.background: list[Worker] = []
        self.clock = 0.0  # Seconds, for ambient motion. It stands still under reduced motion.
        self.open_file: Callable[[Path], object] = lambda _: self.toast("No file is needed here.")
        self.keyed = False  # Whether keys or a gamepad were used more lately than a pointer.
        self.dress: Callable[[Sequence[Player]], Sequence[Player]] = tuple  # As `Saves.dressed`.
        self._attended = True
        self._minimised = False
        self._key_used = False
        self._unkept = False
        self._wheel = Wheel()
        self._obey_preferences()

    # Scenes

    @property
    def scene(self) -> Stacked | None:
        return self.scenes[-1] if self.scenes else None

    def push(self, scene: Stacked) -> None:
        self.restack([*self.scenes, scene])

    def close(self, scene: Stacked) -> None:
        """Close a scene, and any that are open over it. Closing the last one ends the app."""
        if scene in self.scenes:
            self.restack(self.scenes[: self.scenes.index(scene)])

    def replace(self, old: Stacked, new: Stacked) -> None:
        """Put a scene in the place of another and of any that are open over it."""
        self.restack([*self.scenes[: self.scenes.index(old)], new])

    def restack(self, scenes: Sequence[Stacked]) -> None:
        """Make these the open scenes, the last on top."""
        before, self.scenes = self.scenes, list(scenes)
        for scene in reversed(before):
            scene.let_go()
            if scene not in scenes:
                scene.on_close()
        self._arrange([scene for scene in scenes if scene not in before])
        self.frames.cross_fade()
        if top := self.scene:
            self.controls.release_all()
            if before and not top.real_time:
                self.strays.expect()
            else:
                self.strays.clear()
            # With text input on, holding a letter opens an accent menu on some systems.
            self.platform.set_text_input(not top.real_time)
            if top.music:
                self.speaker.music(top.music)
            top.on_show()

    def _arrange(self, scenes: Sequence[Stacked]) -> None:
        for scene in scenes:
            scene.let_go()
            scene.fit(self.layout)
        self.toasts.plate = None
        self.redraw()

    def quit(self) -> None:
        self.restack([])

    # Services

    @property
    def layout(self) -> Layout:
        return self.frames.layout

    @property
    def shows_focus(self) -> bool:
        """A finger has no use for the focus, so a compact layout hides it until a key is used."""
        return self.keyed or not self.layout.compact

    def looks(self, players: Sequence[Player]) -> list[Look]:
        """Return each player's face and colour."""
        return [
            numbered(seat) if player.face is None else look_of(player.face, player.colour or 0)
            for seat, player in enumerate(self.dress(players))
        ]

    def redraw(self) -> None:
        self.frames.stale = True

    def play(self, sound: str) -> None:
        """Play one of the kit's own effects."""
        self.speaker.effect(SOUNDS / f"{sound}.tune")

    def toast(self, text: str) -> None:
        self.toasts.add(text)
        self.announce(text)

    def announce(self, text: str) -> None:
        """Tell a screen reader what has just happened."""
        self.announcements.append(text)

    def toggle_sound(self) -> None:
        self.preferences.muted = not self.preferences.muted
        self.apply_preferences()
        self.play("toggle")

    def apply_preferences(self) -> None:
        """Act on the preferences as they now stand, and remember them."""
        self._obey_preferences()
        self._unkept = True

    def _keep_preferences(self) -> None:
        if self._keep and self._unkept:
            self._keep(self.preferences)
        self._unkept = False

    def _obey_preferences(self) -> None:
        self.speaker.set_volumes(self.preferences.music_volume, self.preferences.effects_volume)
        self.speaker.muted = self.preferences.muted
        self.platform.screen.set_full_screen(self.preferences.full_screen)
        self.redraw()

    # The loop

    def shut_down(self) -> None:
        self.quit()
        self._keep_preferences()
        for worker in self.background:
            worker.close()
        self.platform.close()

    def step(self, seconds: float) -> None:
        """Handle the waiting events, and let time pass."""
        seconds = min(seconds, LONGEST_STEP)
        for event in self.platform.events():
            self.handle(event)
        self._wheel.wait(seconds)
        self.strays.wait(seconds)
        if self.scene and (press := self.controls.repeated(seconds)):
            self._press(self.scene, press)
        if not self.preferences.reduced_motion:
            self.clock += seconds
        layout = self.layout
        self.frames.advance(seconds)
        if self.layout != layout:
            self._arrange(self.scenes)
        changed = [self.toasts.update(seconds), *(worker.poll() for worker in self.background)]
        if (self.scene and self.scene.advance(seconds)) or any(changed):
            self.redraw()
        if not (self.scene and self.scene.dragging):  # A slider must not wait for the disk.
            self._keep_preferences()

    def draw(self) -> bool:
        """Draw a frame if anything has changed, and say whether it had."""
        if self.scene is None or self._minimised:
            return False
        swaying = self._attended and not self.preferences.reduced_motion
        return self.frames.draw(self.scene.ambient if swaying else None)

    def paint(self, canvas: Canvas) -> None:
        """Draw all that can be seen."""
        solid = [place for place, scene in enumerate(self.scenes) if not scene.modal]
        for scene in self.scenes[max(solid, default=0) :]:
            scene.render(canvas)
        self.toasts.draw(canvas, self.scenes[-1].obstacles if self.scenes else tuple)

    # Events

    def handle(self, event: events.Event) -> None:
        scene = self.scene
        if scene is None:
            return
        if press := self.controls.read(event):
            self._press(scene, press)
        else:
            self._handle_text(scene, event)
            self._handle_pointer(scene, event)
            with self.strays.handling(None):
                self._handle_system(scene, event)

    def _press(self, scene: Stacked, press: Press) -> None:
        going_back = self.controls.means(press, BACK)  # Twice over goes back two screens.
        with self.strays.handling(None if going_back else press.name) as meant:
            if meant:
                self._take_press(scene, press)
            else:
                self._key_used = True

    def _take_press(self, scene: Stacked, press: Press) -> None:
        self.redraw()
        self.keyed = True
        if not press.repeat:
            scene.on_input()
        used = self.scene is not scene or scene.press(press)
        self._key_used = press.device == "keys" and (used or press.name.startswith(CHORD))
        if used or scene.is_typing(press):
            return
        if self.controls.means(press, SOUND):
            self.toggle_sound()
        elif self.controls.means(press, FULL_SCREEN):
            self.preferences.full_screen = not self.preferences.full_screen
            self.apply_preferences()

    def _handle_text(self, scene: Stacked, event: events.Event) -> None:
        match event:
            case events.KeyUp():
                self._key_used = False
            case events.Typed(text) if not self._key_used:
                scene.type(text)
                self.redraw()
            case events.Pasted(text) if scene.is_typing(Press("keys", "V")):
                scene.type(text.strip())
                self.redraw()
            case events.Pasted(text):
                scene.on_paste(text)

    def _handle_pointer(self, scene: Stacked, event: events.Event) -> None:
        match event:
            case events.PointerMoved(at) if scene.point_at(at and self._in_design(at)):
                pass
            case events.PointerDown(at) if self.toasts.dismiss_at(self._in_design(at)):
                pass
            case events.PointerDown(at):
                self.controls.device, self.keyed = "keys", False
                self._pointer_down(scene, self._in_design(at))
            case events.PointerUp(at):
                with self.strays.handling(self._in_design(at) if scene.dragging else None):
                    scene.mouse_up(self._in_design(at))
                if self.layout.for_fingers:  # A finger that has lifted is nowhere.
                    scene.point_at(None)
            case events.Finger(finger, at):
                scene.on_finger(finger, at and self._in_design(at))
            case events.Scrolled(down) if step := self._wheel.turn(down):
                scene.on_scroll(step)
            case _:
                return
        self.redraw()

    def _pointer_down(self, scene: Stacked, point: Point) -> None:
        with self.strays.handling(point) as meant:
            if meant:
                scene.on_input()
            if meant and self.scene is scene:
                scene.mouse_down(point)

    def _in_design(self, pixel: Point) -> Point:
        return self.frames.canvas().to_design(pixel)

    def _handle_system(self, scene: Stacked, event: events.Event) -> None:
        match event:
            case events.Quit():
                self.quit()
            case events.FileGiven(path):
                scene.on_drop(path)
            case events.FocusLost() | events.Hidden():
                self._attended = False
                self._minimised |= isinstance(event, events.Hidden)
                self._interrupt(scene)
            case events.Resumed():
                self._attended, self._minimised = True, False
            case events.PadRemoved():
                self.controls.device = "keys"
                self._interrupt(scene)
            case events.Stale():
                pass
            case _:
                return
        self.redraw()

    def _interrupt(self, scene: Stacked) -> None:
        self.controls.release_all()
        self._key_used = False
        scene.let_go()
        scene.on_interrupt()
