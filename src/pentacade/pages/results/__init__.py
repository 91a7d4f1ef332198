"""The results of a table game."""
