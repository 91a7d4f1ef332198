"""Pictures and widgets that several pages share."""
