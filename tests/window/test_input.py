from pathlib import Path

import pygame
import pytest

from pentacade.kit import actions
from pentacade.kit.platform import events
from pentacade.window.input import BUTTON_NAMES, KEY_NAMES

CTRL, CMD, ALT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_RALT


def key(place, prints, mod=0):
    return pygame.Event(pygame.KEYDOWN, scancode=place, key=ord(prints), mod=mod)


def read(driver, event):
    list(driver.platform.events())
    pygame.event.post(event)
    return list(driver.platform.events())


def test_the_window_has_every_key_and_button_that_the_kit_names():
    assert set(KEY_NAMES.values()) == set(actions.KEYS)
    assert set(BUTTON_NAMES.values()) == set(actions.BUTTONS)


@pytest.mark.parametrize(
    ("event", "meaning"),
    [
        (key(pygame.KSCAN_A, "q"), events.KeyDown("A", "q")),
        (key(pygame.KSCAN_H, "h", CMD), events.KeyDown("H", "h", command=True)),
        (key(pygame.KSCAN_E, "e", CTRL | ALT), events.KeyDown("E", "e")),
        (key(pygame.KSCAN_TAB, "\t", pygame.KMOD_LSHIFT), events.KeyDown("Tab", shift=True)),
        (pygame.Event(pygame.KEYUP, scancode=pygame.KSCAN_KP_1), events.KeyUp("1")),
        (pygame.Event(pygame.TEXTINPUT, text="ë"), events.Typed("ë")),
        (pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1), events.Scrolled(1)),
        (pygame.Event(pygame.DROPFILE, file="deck.csv"), events.FileGiven(Path("deck.csv"))),
        (
            pygame.Event(pygame.CONTROLLERBUTTONUP, instance_id=3, button=0),
            events.PadButton(3, "A", down=False),
        ),
        (
            pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=3, axis=1, value=-32767),
            events.PadTilt(3, "down", -1),
        ),
    ],
)
def test_pygames_events_keep_their_meaning(driver, event, meaning):
    assert read(driver, event) == [meaning]


@pytest.mark.parametrize(
    ("kind", "meaning"),
    [
        (pygame.WINDOWFOCUSLOST, events.FocusLost),
        (pygame.WINDOWMINIMIZED, events.Hidden),
        (pygame.WINDOWRESTORED, events.Resumed),
        (pygame.CONTROLLERDEVICEREMOVED, events.PadRemoved),
        (pygame.QUIT, events.Quit),
    ],
)
def test_interruptions_reach_the_app(driver, kind, meaning):
    assert list(map(type, read(driver, pygame.Event(kind, instance_id=0)))) == [meaning]


@pytest.mark.parametrize("press", [key(pygame.KSCAN_V, "v", CMD), key(pygame.KSCAN_V, "м", CTRL)])
def test_ctrl_v_pastes_on_any_layout(driver, press):
    pygame.scrap.put_text("Ada")
    assert read(driver, press)[-1] == events.Pasted("Ada")
