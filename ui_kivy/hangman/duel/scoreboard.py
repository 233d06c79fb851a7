"""A duel's two people and their score."""

from collections.abc import Sequence
from typing import NamedTuple

from core.hangman.duel import Standing
from core.people.roster import Person
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.board.stand_ins import pictured
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.people.known import known_people
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect

_SCORE = theme.Style(64, bold=True)
_MARK = 32


class Side(NamedTuple):
    """One of the two, and what they are called now."""

    person: Person
    name: str


def with_present_names(app: AppContext, standing: Standing) -> Standing:
    """Return a duel as it stands after all renames and merges."""
    first, second = map(known_people(app).people.resolve, standing.names)
    return standing._replace(names=(first, second))


def sides_of(app: AppContext, standing: Standing) -> list[Side]:
    """Return the two sides."""
    roster = known_people(app, standing.names)
    people = [pictured(roster.person(standing.names[n]), standing.stand_in(n)) for n in (0, 1)]
    return list(map(Side, people, with_present_names(app, standing).shown_names()))


def draw_scoreboard(sides: Sequence[Side], standing: Standing, rect: Rect) -> None:
    """Draw the score between the two people, each with a mark for each of their words."""
    shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.PANEL)
    room = rect.inset(theme.PADDING).centred(rect.width, 280)
    left, rest = room.cut_left(room.width * 0.38)
    right, middle = rest.cut_right(room.width * 0.38)
    first, second = standing.points
    text.write(f"{first} : {second}", middle.cut_bottom(80)[1], _SCORE, "centre")
    for number, column in enumerate((left, right)):
        marks, column = column.cut_bottom(_MARK, 6)
        name, face = column.cut_bottom(36, 6)
        radius = min(face.width * 0.8, face.height) / 2 - 8
        draw_avatar(face.centre, radius, sides[number].person)
        if standing.over and standing.leader == number:
            _draw_crown(face, radius)
        text.write(sides[number].name, name, theme.TITLE, "centre")
        _draw_marks(marks, standing.results(number), standing.rounds)


def _draw_crown(face: Rect, radius: float) -> None:
    shapes.ring(face.centre, radius + 6, 4, theme.ACCENT)
    badge = (face.centre[0] + radius * 0.8, face.centre[1] - radius * 0.7)
    shapes.disc(badge, radius * 0.34, theme.ACCENT)
    icon("crown", badge, radius * 0.21, theme.BACKGROUND)


def _draw_marks(rect: Rect, results: Sequence[bool], rounds: int) -> None:
    for at, cell in enumerate(rect.centred(_MARK * rounds, rect.height).columns(rounds)):
        radius = cell.width * 0.42
        if at >= len(results):
            shapes.ring(cell.centre, radius - 1, 2, theme.faded(theme.MUTED, 0.5))
            continue
        shapes.disc(cell.centre, radius, theme.GOOD if results[at] else theme.BAD)
        icon("check" if results[at] else "close", cell.centre, radius * 0.55, theme.BACKGROUND)
