"""Starting to practise a list, and the end of practising its missed words."""

from core.engine.recall import Recall
from core.engine.rules import Json
from core.hangman.state import State
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.knowledge.lists import PlayedList
from ui_kivy.hangman.setup.own_lists import start_match
from ui_kivy.hangman.setup.preferences import GAME
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message


def practise_all(app: AppContext, name: str, played: PlayedList) -> None:
    """Start practising a whole list."""
    start_match(app, {**_options_of(app, played.words[-1]), "name": name, "practice": True})


def practise_missed(app: AppContext, name: str, played: PlayedList) -> None:
    """Start practising a list's missed words."""
    start_match(app, {**_options_of(app, played.missed[-1]), "name": name, "practice": "missed"})


def finish_practice(app: AppContext, state: State, options: Json) -> bool:
    """Say so if this match has found the last of the missed words, and return whether it has."""
    if state.chosen.practice != "missed":
        return False
    key = state.chosen.list_key
    if not all(word.known for word in app.store.knowledge(GAME, state.name, key).get(key, ())):
        return False
    go_on = Action(
        "practise",
        _("Practise all"),
        lambda: start_match(app, {**options, "practice": True}),
        "primary",
    )
    app.stack.open(Message(app, _("Well done!"), _("You have found every missed word."), go_on))
    return True


def _options_of(app: AppContext, word: Recall) -> Json:
    """Return how a word was last asked, such as in which direction, but for any topic."""
    match = app.store.load(word.match)
    options = match.game.rules.options(match.state)
    options.pop("topic", None)
    return options
