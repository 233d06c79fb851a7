"""What comes before a match of MÄDN: the choices, and what is remembered of them."""
