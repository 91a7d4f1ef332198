"""Builds the static site. Unlike the rest of `browser`, this runs on the desktop."""
