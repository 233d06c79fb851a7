"""Hangman matches played to a chosen end."""


def finish(match, found):
    """Find a match's word, or give up."""
    if not found:
        match.end()
    for letter in sorted(match.state.letters) if found else ():
        match.do(f"guess {letter}")
    return match


def play_word(box, found, **options):
    """Start a match, and finish it unless ``found`` is None."""
    match = box.new("hangman", options)
    return match if found is None else finish(match, found)
