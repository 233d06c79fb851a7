"""The list of matches: finding one, and what can be done with it."""
