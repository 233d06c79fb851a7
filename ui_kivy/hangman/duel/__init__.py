"""Two people who set words for each other: who plays, the score, and the hand-over."""
