"""Freezes what a release stores and offers, so that the tests hold later releases to it."""
