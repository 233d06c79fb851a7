"""Hangman: guess the word, letter by letter, before the misses are used up."""
