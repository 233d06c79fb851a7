"""How a state of Centipede looks and sounds. It needs only the toolkit."""
