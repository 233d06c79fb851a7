"""The table of a game that is played alone: its high scores, then all others who have played."""

from collections.abc import Callable
from functools import cache, partial

from core.people.roster import Person, Roster
from core.support.language import _, grouped
from eventstore.projections.listings import Listing
from eventstore.projections.scores import HighScore
from eventstore.store import EventStore
from ui_kivy.league.cells import (
    ROW_INSET,
    draw_caption,
    draw_rank_and_avatar,
    draw_unranked,
    name_of,
)
from ui_kivy.league.sheet import Line, Sheet
from ui_kivy.registry.games import game_ui
from ui_kivy.screens.listing import draw_origin, when
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect

PLAY_WIDTH = 60
"""The right end of a row, where the sign for its replay is."""


def records_sheet(store: EventStore, roster: Roster, game: str, category: str | None) -> Sheet:
    """Return one list of high scores. Below it come those who are not on it."""
    scores, listing = store.high_scores(game, category), cache(store.listing)
    points = [score.points for score in scores]
    lines = []
    for score in scores:
        rank, person = points.index(score.points) + 1, roster.person(score.name)
        draw = partial(_draw_row, name_of(game, person), person, rank, score, listing)
        status = _("Place {rank} of {count}", rank=rank, count=len(scores))
        lines.append(Line(person, status, draw, match=score.match))
    listed, status = {score.name for score in scores}, _("Not in this table")
    for name in store.names_with_statistics(game):
        if name not in listed:
            person = roster.person(name)
            lines.append(
                Line(person, status, partial(draw_unranked, name_of(game, person), person, status))
            )
    counted, how = game_ui(game).score_wording()
    return Sheet(
        partial(draw_caption, counted),
        lines,
        game_ui(game).score_hint() if scores else how,
    )


def _draw_row(
    name: str,
    person: Person,
    rank: int,
    score: HighScore,
    listing: Callable[[str], Listing],
    rect: Rect,
) -> None:
    play, rest = rect.cut_right(PLAY_WIDTH)
    shapes.disc(play.centre, 19, theme.BACKGROUND)
    icon("play", play.centre, 7, theme.TEXT)
    points, rest = rest.inset(ROW_INSET, 0).cut_right(100, theme.GAP)
    text.write(grouped(score.points), points, theme.TITLE.coloured(theme.ACCENT), "right")
    room = draw_origin(draw_rank_and_avatar(rest, rank, person), listing(score.match))
    above, below = room.centred(room.width, 48).cut_top(27)
    text.write(name, above, theme.HEADING)
    text.write(when(score.time), below, theme.SMALL)
