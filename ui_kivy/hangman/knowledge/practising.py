"""Starting to practise a list, and the end of practising its missed words."""

from core.engine.recall import Recall
from core.engine.rules import Json
from core.hangman.options import SELECTION
from core.hangman.practice import NothingMissedError
from core.hangman.shipped import LISTS, shipped_words
from core.hangman.state import State
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.knowledge.lists import PlayedList, words_of_file
from ui_kivy.hangman.setup.own_lists import start_match
from ui_kivy.hangman.setup.preferences import GAME
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message


def practise(app: AppContext, options: Json, only_missed: bool = False) -> None:
    """Start practising the list of these options. Without clues, that would be mere guessing."""
    start_match(app, {**options, "clues": True, "practice": "missed" if only_missed else True})


def practise_all(app: AppContext, name: str, played: PlayedList) -> None:
    """Start practising a whole list."""
    practise(app, _options_of(app, name, played.words[-1]))


def practise_missed(app: AppContext, name: str, played: PlayedList) -> None:
    """Start practising a list's missed words."""
    practise(app, _options_of(app, name, played.missed[-1]), only_missed=True)


def next_missed_word(app: AppContext, options: Json) -> None:
    """Go on practising the missed words, or say that none is left."""
    try:
        start_match(app, options)
    except NothingMissedError:
        go_on = Action("practise", _("Practise all"), lambda: practise(app, options), "primary")
        app.stack.open(Message(app, _("Well done!"), _("You have found every missed word."), go_on))


def progress(app: AppContext, state: State) -> tuple[int, int]:
    """Return how many words of those being practised are known, and how many there are."""
    chosen = state.chosen
    recalls = app.store.knowledge(GAME, state.name).get(chosen.list_key, [])
    known = {word.card for word in recalls if word.known}
    if chosen.source in LISTS:
        words = shipped_words(chosen.source, chosen.topic, chosen.short)
    elif (listed := words_of_file(chosen)) is not None:
        words = list(listed)
    else:
        return min(len(known), chosen.pool), chosen.pool
    return len(known.intersection(words)), len(words)


def _options_of(app: AppContext, name: str, word: Recall) -> Json:
    """Return how a word was last asked, such as in which direction, but from its whole list."""
    match = app.store.load(word.match)
    options = match.game.rules.options(match.state)
    return {key: options[key] for key in options.keys() - SELECTION} | {"name": name}
