"""The replay viewer, one for all games. It only ever reads a match."""
