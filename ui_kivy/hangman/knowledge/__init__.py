"""Which words a person knows and which not, and the way into practising them."""
