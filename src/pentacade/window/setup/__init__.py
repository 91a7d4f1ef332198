"""The set-up page, which any game gets from its options and its seats."""

from pentacade.window.setup.page import SetUp

__all__ = ["SetUp"]
