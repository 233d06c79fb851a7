"""The replay viewer, one for all games."""
