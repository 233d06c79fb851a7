"""The screen on which Centipede is played, and all that belongs to it."""
