"""The cup's pages: making one, its standings, and the ceremony."""
