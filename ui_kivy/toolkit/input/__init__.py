"""Keys, gamepads, and the taps that are not meant."""
