"""What every game shares: rules, matches, records and reviews. It names no game."""
