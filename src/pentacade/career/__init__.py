"""A player across many games: statistics, levels, practice and shared challenges."""
