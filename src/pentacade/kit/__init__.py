"""What every screen is built from: a canvas, widgets, motion, input and sound."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
