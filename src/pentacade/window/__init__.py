"""The desktop platform and its launcher: the only code that touches pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # The click that brings focus counts.
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # Or Windows enlarges the pixels itself.
