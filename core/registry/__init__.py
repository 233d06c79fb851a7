"""The games and rules versions that this release has, looked up by name."""
