"""What comes before a match of Hangman: the choices, and what is remembered of them."""
