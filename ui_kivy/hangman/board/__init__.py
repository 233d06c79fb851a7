"""How a state of Hangman looks and sounds. It needs only the toolkit."""
