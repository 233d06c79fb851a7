"""What all games share: events, the parts of a game, and how a match is folded and stored."""
