"""A turn-based game being played, under every front end. Start at `session.Session`.

Nothing is imported here, so that a worker can load `questions` quickly.
"""
