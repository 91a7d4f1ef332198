"""What the screens of all turn-based games share. Start at `scene.TableScene`."""
