"""The habits on the practice page."""
