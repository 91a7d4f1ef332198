import os
from zlib import crc32

import pytest

from pentacade.kit.scene import Scene
from pentacade.kit.widgets import Button, Hotspot, Paged, Toggle
from tools.screens import SCREENS
from tools.screens.check import LARGER, faults_of
from tools.screens.screen import Screen

STRIDE = 1 if os.environ.get("CI") else 30  # Every screen would take a plain run too long.


@pytest.mark.parametrize("name", list(SCREENS)[::STRIDE])
def test_a_screen_suits_phones_and_tablets(name):
    turn = crc32(name.encode()) % len(LARGER)  # A page has several screens, which share these.
    assert faults_of(SCREENS[name], (LARGER * 2)[turn : turn + 2]) == []


class Page(Scene):
    def __init__(self, app, widgets, paint):
        super().__init__(app)
        self.paint = paint
        for widget in widgets:
            self.add(widget)

    def draw(self, canvas):
        canvas.text("Heading", (20, 20))
        self.paint(canvas)


def faults(*widgets, paint=id, page=Page):
    def show(driver):
        driver.app.push(page(driver.app, widgets, paint))

    return "\n".join(faults_of(Screen("page", "Heading", show, settle=0)))


def button(area=(20, 100, 120, 44), label="Roll"):
    return Button(area, label, print)


def test_a_sound_page_has_no_faults():
    assert faults(button(), button((140, 100, 120, 44), "Hold")) == ""


@pytest.mark.parametrize(
    ("widgets", "fault"),
    [
        ([button((20, 100, 120, 43))], "'Roll' is under 44 points (360x640, 640x360, 844x390)"),
        ([button((20, 100, 120, 31))], "'Roll' is under 32 units (1280x720)"),
        ([button((300, 100, 120, 44))], "'Roll' is off the screen (360x640, 390x844)"),
        ([button(), button((130, 100, 120, 44), "Hold")], "'Roll' and 'Hold' overlap"),
        ([button(), button((20, 200, 120, 44))], "2 controls are named 'Roll'"),
        ([Hotspot((20, 100, 50, 50), print)], "a button has no name"),
        ([button(label="Antidisestablishmentarian")], "is cut short"),
        ([button((60, 0, 120, 44))], "'Heading' lies under 'Roll'"),
    ],
)
def test_a_faulty_control_is_found(widgets, fault):
    assert fault in faults(*widgets)


def shrunk(canvas):
    with canvas.moved(20, 200, 0.8):
        canvas.text("Small", (0, 0), 14)


def clipped(canvas):
    with canvas.clipped((0, 0, 40, 400)):
        canvas.text("Clipped", (20, 200))


def in_a_layer(canvas):
    canvas.layer("key", (0, 0, 300, 100), lambda inner: inner.text("Layered", (40, 24)))


@pytest.mark.parametrize(
    ("paint", "fault"),
    [
        (shrunk, "'Small' is under 14 points"),
        (clipped, "'Clipped' is cut short"),
        (in_a_layer, "'Heading' and 'Layered' overlap"),
        (lambda canvas: canvas.text("WWWW", (300, 200)), "'WWWW' is off the screen"),
    ],
)
def test_faulty_text_is_found(paint, fault):
    assert fault in faults(paint=paint)


def test_a_fault_on_a_later_page_is_found():
    class Listing(Page):
        def __init__(self, app, widgets, paint):
            super().__init__(app, (), paint)
            self.list = Paged(self)
            self.list.fill(widgets)

        def arrange(self, layout):
            self.list.arrange((20, 60, 300, 120))

    rows = button(), button(label="Hold"), button(label="")
    assert "a button has no name" in faults(*rows, page=Listing)


def test_a_page_that_forgets_when_it_is_turned_is_found():
    class Forgetful(Page):
        def arrange(self, layout):
            self.widgets[0].value = layout.upright

    assert "does not keep" in faults(Toggle((20, 100, 300, 48), "Sound", True, id), page=Forgetful)
