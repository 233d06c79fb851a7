"""Where the parts of the league's screen go."""

from typing import NamedTuple

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect

_PERSON_WIDTH = 400
_LEAST_PERSON_HEIGHT = 440


class Arrangement(NamedTuple):
    """The room for each part. ``below_tabs`` is for a note in place of table and person."""

    games: Rect
    filter: Rect
    table: Rect
    person: Rect
    below_tabs: Rect


def arrange(body: Rect, *, wide: bool, has_filter: bool) -> Arrangement:
    """Put the person beside the table, or below it. A filter that is not needed takes no room."""
    games, below = body.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
    if wide:
        filter_tabs, games = games.cut_right(_PERSON_WIDTH, theme.GAP)
        person = (below if has_filter else body).cut_right(_PERSON_WIDTH)[0]
        return Arrangement(games, filter_tabs, below._replace(width=games.width), person, below)
    filter_tabs, rest = below.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
    below = rest if has_filter else below
    person, table = below.cut_bottom(max(_LEAST_PERSON_HEIGHT, below.height * 0.48), theme.GAP)
    return Arrangement(games, filter_tabs, table, person, below)
