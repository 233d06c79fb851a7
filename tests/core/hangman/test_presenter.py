"""What a view is told."""

from core.turns.match import Match
from core.hangman.public_view import Presenter
from core.registry.games import game_named
from tests.support.journal import ListJournal


class Transcript(list):
    """A view that notes what it is told."""

    def show(self, sheet):
        """Note the word as far as it shows."""
        self.append(sheet.word or sheet.pattern)

    def show_refusal(self, reason):
        """Note the reason."""
        self.append(reason)


def test_the_view_hears_of_every_guess_every_refusal_and_the_end():
    game, view = game_named("hangman"), Transcript()
    match = Match.start(game, ListJournal(), {"word": "Eis"}, seed=1, seed_chosen=False)
    presenter = Presenter(match, view)
    presenter.guess("e")
    presenter.guess("e")
    presenter.give_up()
    assert view == ["E _ _", "You have already tried E.", "E _ _", "Eis"]
