"""Pentacade: five games, a coach that knows perfect play, and a lab for bots."""

__version__ = "1.1.0"
