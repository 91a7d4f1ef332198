"""The desktop window: the only code that touches pygame."""
