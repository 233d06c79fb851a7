"""Buttons that show a person."""

from collections.abc import Callable

from core.people.roster import Person
from core.support.language import _
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, Tile


def person_button(rect: Rect, name: str, person: Person, run: Callable[[], object]) -> Tile:
    """Return a row that shows who plays, or asks who does. ``run`` opens a ``PersonPicker``."""

    def draw(tile: Rect) -> None:
        face, rest = tile.inset(6).cut_left(tile.height - 12, theme.GAP)
        arrow, words = rest.cut_right(26, 4)
        draw_avatar(face.centre, face.height / 2, person)
        icon("down", arrow.centre, 8, theme.MUTED)
        if person.avatar is None:
            text.write(_("Choose a name"), words, theme.DETAIL)
        else:
            text.one_or_two_lines(person.name, words, theme.LABEL)

    return Tile(rect, Action(name, "", run), draw)


class PersonTile(Button):
    """A large avatar above a name, which a child can choose without reading."""

    def __init__(
        self, rect: Rect, action: Action, person: Person, *, chosen: bool, dimmed: bool
    ) -> None:
        super().__init__(rect, action, dimmed)
        self.person = person
        self.chosen = chosen

    def draw_content(self, ink: theme.Rgba) -> None:
        """Draw the avatar and the name, with a frame if this person is the present choice."""
        name, face = self.rect.inset(10).cut_bottom(34, 0)
        radius = min(face.width, face.height) / 2 - 2
        draw_avatar(face.centre, radius, self.person)
        if self.dimmed:
            shapes.disc(face.centre, radius + 1, theme.faded(theme.PANEL, 0.7))
        text.one_or_two_lines(self.person.name, name, theme.LABEL.coloured(ink), "centre")
        if self.chosen:
            shapes.frame(self.rect, self.radius, 3, theme.ACCENT)
