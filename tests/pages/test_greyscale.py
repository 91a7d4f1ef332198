"""Pieces that differ in colour also differ in shape."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from pentacade.games.mastermind.codes import COLOURS
from pentacade.games.mastermind.scene.pegs import draw_peg, draw_pin
from pentacade.games.yahtzee.scene.felt import Felt
from pentacade.games.yahtzee.scene.layout import wide
from pentacade.games.yahtzee.tray import Tray
from pentacade.kit.theme import DUSK, HEIGHT, WIDTH
from tests.pages.driver import ArcadeDriver
from tests.window.pixels import blank

MIDDLE = WIDTH / 2, HEIGHT / 2
EDGE = 12  # grey levels a pixel
CLEARLY = 0.3


@pytest.fixture(autouse=True)
def driver():
    with ArcadeDriver() as driver:
        yield driver


def edges(draw):
    """Find where the grey changes, which a change of colour alone does not move."""
    canvas = blank(clear=False)
    canvas.fill(canvas.visible, DUSK)
    draw(canvas)
    surface = canvas.surface.pixels
    grey = pygame.surfarray.array_red(pygame.transform.grayscale(surface)).astype(float)
    return np.hypot(*np.gradient(grey)) > EDGE


def unlikeness(one, other):
    """Give the share of two pictures' edges that only one of them has."""
    return (one ^ other).sum() / (one | other).sum()


def test_a_change_of_colour_alone_would_not_pass():
    red, blue = (
        edges(lambda c, fill=f: c.circle(MIDDLE, 22, fill)) for f in ("#FF6B6B", "#4EA0FF")
    )
    assert unlikeness(red, blue) < CLEARLY


def test_every_two_pegs_differ():
    pegs = [edges(lambda c, letter=letter: draw_peg(c, letter, MIDDLE, 1)) for letter in COLOURS]
    assert min(unlikeness(*pair) for pair in combinations(pegs, 2)) > CLEARLY


def test_the_two_pins_differ():
    pins = [edges(lambda c, exact=exact: draw_pin(c, exact, MIDDLE)) for exact in (True, False)]
    assert unlikeness(*pins) > CLEARLY


def test_a_held_die_differs_from_a_loose_one(driver):
    def die(held):
        felt = Felt(driver.scene.motion, driver.scene.motion, wide().tray)
        felt.show(Tray((1, 2, 3, 4, 5), frozenset(held)))
        return edges(lambda canvas: felt.draw_die(canvas, 0, 0))

    assert unlikeness(die([0]), die([])) > CLEARLY
