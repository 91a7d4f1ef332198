"""The set-up page, which any game gets from its options and its seats."""
