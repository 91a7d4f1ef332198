"""The settings page, and the pages that open from it."""
