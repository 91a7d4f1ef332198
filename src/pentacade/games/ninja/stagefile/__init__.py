"""Stage files: versioned TOML with ASCII grids and lists of placed objects."""
