"""The tabs of the records page."""

from pentacade.pages.coaching.tabs.base import Tab
from pentacade.pages.coaching.tabs.dice import DiceTab
from pentacade.pages.coaching.tabs.history import HistoryTab
from pentacade.pages.coaching.tabs.progress import ProgressTab
from pentacade.pages.coaching.tabs.scores import ScoresTab

TABS: tuple[type[Tab], ...] = (ProgressTab, ScoresTab, HistoryTab, DiceTab)

__all__ = ["TABS", "Tab"]
