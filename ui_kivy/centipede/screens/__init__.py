"""Centipede's screens and dialogs."""
