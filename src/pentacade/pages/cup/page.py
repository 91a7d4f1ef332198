"""The way in to the cup, and from one of its pages to another."""

from functools import partial

from pentacade.career.cup.standings import latest_cup
from pentacade.core.cup_plan import CupPlan
from pentacade.kit.scene import Scene
from pentacade.pages.cup.making import Making
from pentacade.pages.cup.standings import Standings
from pentacade.pages.navigator import Navigator


def open_cup(navigator: Navigator) -> Scene:
    """Return the standings of the latest cup, or if there is none the page that makes one."""
    cup = latest_cup(navigator.store)
    return _standings(navigator, cup.plan) if cup else _new_cup(navigator)


def _standings(navigator: Navigator, plan: CupPlan) -> Scene:
    return Standings(navigator, plan, lambda: navigator.app.push(_new_cup(navigator)))


def _new_cup(navigator: Navigator) -> Scene:
    return Making(navigator, partial(_begin, navigator))


def _begin(navigator: Navigator, plan: CupPlan) -> None:
    navigator.app.restack([navigator.app.scenes[0], _standings(navigator, plan)])
