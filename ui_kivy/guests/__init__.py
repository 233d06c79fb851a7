"""Inviting guests to a match of turns, and following what they play."""
