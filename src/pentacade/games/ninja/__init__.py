"""Ninja Fight: cross the stage, and defeat the boss at its far right."""
