"""Pictures of a match to send: still or moving, from the window or the command line."""
