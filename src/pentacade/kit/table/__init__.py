"""What the screens of all turn-based games share. Start at `scene.TableScene`.

Nothing is imported here, so that the thinking process can load `questions` quickly.
"""
