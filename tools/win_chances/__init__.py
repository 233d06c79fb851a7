"""Training and checking the win-chance model of MÄDN."""
