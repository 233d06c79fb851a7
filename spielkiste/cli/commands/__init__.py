"""The commands that work for every game, one a module."""
