"""The commands with options of one game, one module a game."""
