"""The review of a table game."""
