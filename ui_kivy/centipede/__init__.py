"""Centipede in the window."""
