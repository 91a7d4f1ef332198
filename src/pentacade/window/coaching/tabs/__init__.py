"""The tabs of the records page."""

from pentacade.window.coaching.tabs.base import Tab
from pentacade.window.coaching.tabs.dice import DiceTab
from pentacade.window.coaching.tabs.history import HistoryTab
from pentacade.window.coaching.tabs.progress import ProgressTab
from pentacade.window.coaching.tabs.scores import ScoresTab

TABS: tuple[type[Tab], ...] = (ProgressTab, ScoresTab, HistoryTab, DiceTab)

__all__ = ["TABS", "Tab"]
