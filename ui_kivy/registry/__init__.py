"""What a game gives the window, and the list of those games."""
