"""Hangman in the window."""
