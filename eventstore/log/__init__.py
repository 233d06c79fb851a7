"""The append-only log of events, one stream a match. It is the only truth."""
