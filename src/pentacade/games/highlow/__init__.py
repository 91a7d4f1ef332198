"""Higher or Lower: call whether the hidden card beats the one on show."""
