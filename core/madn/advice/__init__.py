"""What speaks for a move, for hints and for the review's mistakes. The rules bear it out."""
