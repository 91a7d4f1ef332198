"""Records as people type them from a game at a table. `reader.read_record` is the way in."""
