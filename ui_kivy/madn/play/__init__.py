"""The screen on which MÄDN is played, and all that belongs to it."""
