"""The arcade in a window: the lobby, and the pages around each game."""
