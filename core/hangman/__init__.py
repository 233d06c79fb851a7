"""Hangman: guess the word, letter by letter, before the sixth miss."""
