"""How a state of MÄDN looks and sounds. It needs only the toolkit."""
