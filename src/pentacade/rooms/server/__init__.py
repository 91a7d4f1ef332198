"""The room server. `app` has the sockets, `hall` the saving, and a `Room` all the decisions."""
