"""The buttons that lead from the set-up screen to duels, to practice, and to a person's words."""

from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.duel.setup import DuelSetup
from ui_kivy.hangman.knowledge.practising import practise
from ui_kivy.hangman.knowledge.screen import KnowledgeScreen
from ui_kivy.hangman.setup.preferences import Preferences
from ui_kivy.hangman.setup.screen import Offers
from ui_kivy.toolkit.widgets.button import Action


def offers(app: AppContext, preferences: Preferences) -> Offers:
    """Return them for the present player and list."""
    name, chosen, show = preferences.name, preferences.chosen, app.stack.open
    return Offers(
        pages=[Action("words", _("My words"), lambda: show(KnowledgeScreen(app, name, chosen)))],
        starts=[
            Action("duel", _("Duel for two"), lambda: show(DuelSetup(app, name))),
            Action("practise", _("Practise"), lambda: practise(app, preferences.options)),
        ],
    )
