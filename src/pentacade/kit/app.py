"""The loop: a stack of scenes, fed with input and time."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import pygame
from pygame._sdl2 import controller

from pentacade.kit.actions import FULL_SCREEN, SOUND
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Controls, Press
from pentacade.kit.display import Display
from pentacade.kit.frames import Frames
from pentacade.kit.preferences import Preferences
from pentacade.kit.scene import Scene
from pentacade.kit.sound import Speaker
from pentacade.kit.theme import SOUNDS, Point
from pentacade.kit.toasts import Toasts

TITLE = "Pentacade"
FRAME, IDLE_FRAME = 1 / 60, 1 / 30  # seconds
LONGEST_STEP = 0.1  # Seconds. The rest of a stall is dropped, and no clock is charged for it.


class Worker(Protocol):
    """Work that goes on whichever scene is on top."""

    def poll(self) -> bool:
        """Collect what has been done, and say whether a new frame is needed."""

    def close(self) -> None: ...


class App:
    """Owns the window, the speaker and the controls. `run` plays; tests call `step`."""

    def __init__(
        self,
        preferences: Preferences | None = None,
        keep: Callable[[Preferences], object] | None = None,
        size: tuple[int, int] | None = None,
    ) -> None:
        self.preferences = preferences or Preferences()
        self._keep = keep
        self.display = Display(TITLE, size)
        self.frames = Frames(self.display, self.preferences, self._paint)
        self.controls = Controls(self.preferences)
        self.speaker = Speaker()
        self.toasts = Toasts()
        self.scenes: list[Scene] = []
        self.background: list[Worker] = []
        self.clock = 0.0  # Seconds, for ambient motion. It stands still under reduced motion.
        self.open_file: Callable[[Path], object] = lambda _: self.toast("No file is needed here.")
        self._attended = True
        self._minimised = False
        self._key_used = False
        self._unkept = False
        controller.init()
        self._obey_preferences()

    # Scenes

    @property
    def scene(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    def push(self, scene: Scene) -> None:
        self.restack([*self.scenes, scene])

    def close(self, scene: Scene) -> None:
        """Close a scene, and any that are open over it. Closing the last one ends the app."""
        if scene in self.scenes:
            self.restack(self.scenes[: self.scenes.index(scene)])

    def replace(self, old: Scene, new: Scene) -> None:
        """Put a scene in the place of another and of any that are open over it."""
        self.restack([*self.scenes[: self.scenes.index(old)], new])

    def restack(self, scenes: list[Scene]) -> None:
        """Make these the open scenes, the last on top."""
        before, self.scenes = self.scenes, scenes
        for scene in reversed(before):
            scene.hovered = scene.pressed = None
            if scene not in scenes:
                scene.on_close()
        self.frames.cross_fade()
        if top := self.scene:
            self.controls.release_all()
            # With text input on, holding a letter opens an accent menu on some systems.
            pygame.key.stop_text_input() if top.real_time else pygame.key.start_text_input()
            if top.music:
                self.speaker.music(top.music)
            top.on_show()

    def quit(self) -> None:
        self.restack([])

    # Services

    def redraw(self) -> None:
        self.frames.stale = True

    def play(self, sound: str) -> None:
        """Play one of the kit's own effects."""
        self.speaker.effect(SOUNDS / f"{sound}.tune")

    def toast(self, text: str) -> None:
        self.toasts.add(text)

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
        self.display.set_full_screen(self.preferences.full_screen)
        self.redraw()

    # The loop

    def run(self) -> None:
        """Play until the last scene closes."""
        self.draw()
        last = time.perf_counter()
        while self.scenes:
            now = time.perf_counter()
            self.step(now - last)
            last = now
            pace = FRAME if self.draw() else IDLE_FRAME
            time.sleep(max(0.0, now + pace - time.perf_counter()))

    def shut_down(self) -> None:
        self.quit()
        self._keep_preferences()
        for worker in self.background:
            worker.close()
        self.speaker.close()
        self.display.close()

    def step(self, seconds: float) -> None:
        """Handle the waiting events, and let time pass."""
        seconds = min(seconds, LONGEST_STEP)
        for event in pygame.event.get():
            self.handle(event)
        if self.scene and (press := self.controls.repeated(seconds)):
            self._press(self.scene, press)
        if not self.preferences.reduced_motion:
            self.clock += seconds
        self.frames.advance(seconds)
        changed = [self.toasts.update(seconds), *(worker.poll() for worker in self.background)]
        if (self.scene and self.scene.advance(seconds)) or any(changed):
            self.redraw()
        if not (self.scene and self.scene.pressed):  # A dragged slider must not wait for the disk.
            self._keep_preferences()
        self.speaker.update()

    def draw(self) -> bool:
        """Draw a frame if anything has changed, and say whether it had."""
        if self.scene is None or self._minimised:
            return False
        swaying = self._attended and not self.preferences.reduced_motion
        return self.frames.draw(self.scene.ambient if swaying else None)

    def _paint(self, canvas: Canvas) -> None:
        solid = [place for place, scene in enumerate(self.scenes) if not scene.modal]
        for scene in self.scenes[max(solid, default=0) :]:
            scene.render(canvas)
        self.toasts.draw(canvas)

    # Events

    def handle(self, event: pygame.Event) -> None:
        scene = self.scene
        if scene is None:
            return
        if press := self.controls.read(event):
            self._press(scene, press)
        elif event.type == pygame.KEYUP:
            self._key_used = False
        elif event.type == pygame.TEXTINPUT and not self._key_used:
            scene.type(event.text)
            self.redraw()
        elif event.type == pygame.DROPFILE:
            scene.on_drop(Path(event.file))
            self.redraw()
        else:
            self._handle_mouse(scene, event)
            self._handle_system(scene, event)

    def _press(self, scene: Scene, press: Press) -> None:
        self.redraw()
        if not press.repeat:
            scene.on_input()
        used = self.scene is not scene or scene.press(press)
        self._key_used = used and press.device == "keys"
        if used or scene.is_typing(press):
            return
        if self.controls.means(press, SOUND):
            self.toggle_sound()
        elif self.controls.means(press, FULL_SCREEN):
            self.preferences.full_screen = not self.preferences.full_screen
            self.apply_preferences()

    def _handle_mouse(self, scene: Scene, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION if scene.point_at(self._point(event)):
                pass
            case pygame.WINDOWLEAVE:
                scene.point_at(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.controls.device = "keys"
                scene.on_input()
                if self.scene is scene:
                    scene.mouse_down(self._point(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                scene.mouse_up(self._point(event))
            case pygame.MOUSEWHEEL if event.y:
                scene.on_scroll(-event.y)
            case _:
                return
        self.redraw()

    def _point(self, event: pygame.Event) -> Point:
        return self.frames.canvas().to_design(self.display.to_pixel(event.pos))

    def _handle_system(self, scene: Scene, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._attended = False
                self._minimised |= event.type == pygame.WINDOWMINIMIZED
                self._interrupt(scene)
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self._attended, self._minimised = True, False
            case pygame.CONTROLLERDEVICEADDED:
                self.controls.plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.controls.unplug(event.instance_id)
                self._interrupt(scene)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                pass
            case _:
                return
        self.redraw()

    def _interrupt(self, scene: Scene) -> None:
        self.controls.release_all()
        self._key_used = False
        scene.pressed = None
        scene.on_interrupt()
