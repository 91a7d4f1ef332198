"""The set-up page, which any game gets from its options and its seats."""

from pentacade.pages.setup.page import SetUp

__all__ = ["SetUp"]
