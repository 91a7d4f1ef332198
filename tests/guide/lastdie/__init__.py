"""Last Die: the game that docs/adding-a-game.md builds."""
