"""Playing together. `entrance` leads into a room, and there an `Usher` opens each page in turn."""
