"""The arcade's own pages, such as the lobby, set-up, results and review."""
