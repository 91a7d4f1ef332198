"""The lobby, and the page on which to say who is playing."""
