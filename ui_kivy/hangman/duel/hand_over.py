"""The dialog that gives the screen to whoever guesses."""

from core.support.language import _
from ui_kivy.hangman.duel.scoreboard import Side
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label
from ui_kivy.toolkit.widgets.layer import Host


class HandOver(Dialog):
    """Calls the guesser, with their picture for those who do not read yet."""

    def __init__(self, host: Host, guesser: Side) -> None:
        super().__init__(host, focus="ready")
        self.guesser = guesser

    def build(self, area: Rect) -> None:
        """Add the guesser and the button."""
        body = self.add_card(area, _("The word is hidden"), 440, 270)
        button, body = body.cut_bottom(60, theme.GAP)
        call, face = body.cut_bottom(48, theme.GAP)
        person = self.guesser.person
        self.add(Drawing(face, lambda room: draw_avatar(room.centre, room.height / 2, person)))
        words = _("{name}, you may look now!", name=self.guesser.name)
        self.add(Label(call, words, theme.TITLE, "centre"))
        self.add_buttons(button, [Action("ready", _("Start guessing"), self.go_back, "primary")])
