"""MÄDN in the window."""
