"""Choosing a person, and changing how they look."""
