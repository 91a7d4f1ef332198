"""Stored games and small helps for the tests of pages."""

from random import Random

from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.rules import Chance
from pentacade.pages.game_host import GameHost

PIG, YAHTZEE, MASTERMIND, HIGHLOW = map(catalog.find, ("pig", "yahtzee", "mastermind", "highlow"))
PAIR = Player("Ada"), Player("Ben")


def stored(driver, game=PIG, players=PAIR, steps=1000, seed=1, helped=()):
    """Store a game of random moves, and return its match and its host."""
    match, random = Match.new(game, {}, players, seed), Random(seed)
    match.helped = set(helped)
    while (chance := isinstance(match.pending, Chance)) or (
        not match.finished and len(match.steps) < steps
    ):
        match.draw() if chance else match.play(random.choice(match.pending.moves))
    save = driver.arcade.store.save()
    save.write(match.record(), match.summary())
    return match, GameHost(driver.arcade, game, save)


def widgets(driver, kind):
    return [widget for widget in driver.scene.widgets if isinstance(widget, kind)]


def choose(driver, chooser, caption):
    """Step a chooser on to a caption. The page may make it afresh at each step."""
    driver.scene.focus = chooser
    for _ in chooser.choices:
        if driver.scene.focus.choices[driver.scene.focus.value] != caption:
            driver.press("Right")
    assert caption in driver.texts()


def said(driver):
    return " ".join([*driver.texts(), *driver.app.toasts.waiting])
