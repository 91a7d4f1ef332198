"""Commands for looking after the project."""
