"""What a display is told."""

from core.hangman.presenter import Presenter
from core.registry.games import game_named
from core.turns.match import TurnMatch
from core.turns.session import Session
from tests.support.journal import ListJournal


class Transcript(list):
    """A display that notes what it is told."""

    def show(self, view):
        """Note the word as far as it shows."""
        self.append(view.word or view.pattern)

    def show_refusal(self, reason):
        """Note the reason."""
        self.append(reason)


def test_the_display_hears_of_every_guess_every_refusal_and_the_end():
    game, view = game_named("hangman"), Transcript()
    match = TurnMatch.start(game, ListJournal(), {"word": "Eis"}, seed=1, seed_chosen=False)
    presenter = Presenter(Session(match), view)
    presenter.guess("e")
    presenter.guess("e")
    presenter.give_up()
    assert view == ["E _ _", "You have already tried E.", "E _ _", "Eis"]
