"""How Hangman is played, in the few sentences that every front end's help begins with."""

from core.support.language import _


def primer() -> list[tuple[str, list[str]]]:
    """Return the headings, each with its paragraphs."""
    playing = [
        _("Find the hidden word by guessing one letter at a time."),
        _("A letter that is in the word appears wherever it stands, and costs nothing."),
        _("Every other letter adds a stroke to the figure. With the sixth you have lost."),
        _("Ä, Ö, Ü and ß are letters of their own. Other accents do not matter: E finds é."),
    ]
    help_given = [
        _("A match may allow up to ten misses, and show balloons, one of which flies with each."),
        _("A clue says what the word means. A hint reveals a letter and costs no miss."),
    ]
    return [(_("The aim"), playing), (_("With help"), help_given)]
