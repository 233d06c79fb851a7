"""The engine's counterpart for games in which time passes by itself."""
