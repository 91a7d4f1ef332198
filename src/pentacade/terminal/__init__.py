"""Playing and printing in a terminal."""
