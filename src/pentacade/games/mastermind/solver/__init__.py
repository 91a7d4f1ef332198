"""Finding good guesses: exactly where that can be done, and by rule of thumb elsewhere."""
