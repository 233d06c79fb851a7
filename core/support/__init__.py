"""Errors, language, text and chance: what all layers share, knowing none of them."""
