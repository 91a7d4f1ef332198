"""Practice: puzzles from a person's own mistakes, and the habits behind them."""
