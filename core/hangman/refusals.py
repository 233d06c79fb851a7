"""The reasons for which the rules of Hangman refuse a guess."""

from core.support.errors import Reason
from core.support.language import N_


class HangmanReason(Reason):
    """Why something entered is no guess."""

    EMPTY_GUESS = N_("That was empty. Guess one letter.")
    DIGIT = N_("There are no digits in the word. Guess a letter.")
    SEVERAL_LETTERS = N_("Guess only one letter at a time.")
    NOT_A_LETTER = N_("{guess!r} is not one of the letters A to Z, Ä, Ö, Ü and ß.")
    ALREADY_TRIED = N_("You have already tried {letter}.")
    NO_HINTS = N_("This match is played without hints.")
