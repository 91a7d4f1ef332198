"""The campaign: its map, its medals, its time trials and its story."""
