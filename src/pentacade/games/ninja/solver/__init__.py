"""Proves that a stage can be won, by finding a run that wins it."""
