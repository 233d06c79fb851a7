"""What every game is made of, and how a match of turns is played, folded and checked."""
