"""What comes before a match of Centipede: the choices, and what is remembered of them."""
