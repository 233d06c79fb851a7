"""The parts that all rows of the league's screen share."""

from core.people.roster import Person
from core.registry.games import game_named
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect

ROW_INSET = 10


def name_of(game: str, person: Person) -> str:
    """Return a person's name, or a stand-in's in the reader's language."""
    return game_named(game).wording.display_name(person.name)


def draw_caption(caption: str, rect: Rect) -> None:
    """Say above the rows what they count."""
    text.write(caption, rect.inset(theme.PADDING, 0), theme.SMALL)


def draw_rank_and_avatar(rect: Rect, rank: int | None, person: Person) -> Rect:
    """Draw a row's left end, and return the room for the name."""
    number, rest = rect.cut_left(28, 6)
    if rank is not None:
        ink = theme.ACCENT if rank == 1 else theme.MUTED
        text.write(str(rank), number, theme.HEADING.coloured(ink), "centre")
    radius = min(28, rect.height * 0.36, rect.width * 0.11)
    face, rest = rest.cut_left(2 * radius, theme.GAP)
    draw_avatar(face.centre, radius, person)
    return rest


def draw_unranked(name: str, person: Person, remark: str, rect: Rect) -> None:
    """Draw the row of somebody who has figures, but no place in this table."""
    room = draw_rank_and_avatar(rect.inset(ROW_INSET, 0), None, person)
    above, below = room.centred(room.width, 48).cut_top(27)
    text.write(name, above, theme.HEADING.coloured(theme.MUTED))
    text.write(remark, below, theme.SMALL)
