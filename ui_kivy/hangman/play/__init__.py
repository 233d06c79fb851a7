"""The screen on which Hangman is played, and all that belongs to it."""
