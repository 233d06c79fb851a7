"""The game service, and the page on which guests play in a browser."""
