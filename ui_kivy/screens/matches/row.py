"""A row of the list: the picture, the title with its labels, the players and the result."""

from core.people.roster import Roster
from core.support.language import _
from ui_kivy.registry.games import cover_of
from ui_kivy.screens.listing import draw_picture, listing_lines, when
from ui_kivy.screens.matches import labels
from ui_kivy.screens.matches.entries import Entry
from ui_kivy.screens.matches.sides import Sides
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect

HEIGHT = 84
_INDENT = 32
_RESULT = theme.Style(17, bold=True)


def headline(entry: Entry) -> tuple[str, str]:
    """Return a row's title, and its result or how far it has got."""
    listing = entry.listing
    title, _who, progress = listing_lines(listing)
    if listing.preview is None:
        return title, progress
    wording = listing.wording
    if entry.is_series and wording.series is not None:
        count, result = wording.series(len(entry.listings), sum(map(bool, outcomes(entry))))
        return f"{cover_of(listing.game).title} · {count}", result
    glance = wording.glance(listing.preview)
    if listing.over and glance.won is None and len(glance.sides) > 1:
        return title, _("No winner")
    return title, glance.result


def outcomes(entry: Entry) -> list[bool | None]:
    """Return whether each match of a readable row was won, or None, in the order of play."""
    return [one.wording.glance(one.preview or {}).won for one in reversed(entry.listings)]


def draw_outcome(cell: Rect, won: bool | None) -> None:
    """Draw a tick for a win, a cross for a loss, and a dot for a match that goes on."""
    colour = {True: theme.GOOD, False: theme.BAD, None: theme.ACCENT}[won]
    shapes.disc(cell.centre, 10, theme.mix(theme.PANEL, colour, 0.22))
    icon({True: "check", False: "close", None: "dot"}[won], cell.centre, 5.5, colour)


def draw_row(rect: Rect, entry: Entry, roster: Roster) -> None:
    """Draw a match or a series."""
    inner = rect.inset(theme.GAP, 10)
    if entry.in_series:
        indent, inner = inner.cut_left(_INDENT)
        shapes.block(Rect(indent.x + 12, rect.y, 2, rect.height), theme.RAISED)
    picture, words = inner.cut_left(inner.height, 14)
    draw_picture(picture, entry.listing)
    upper, lower = words.cut_top(30, 2)
    title, result = headline(entry)
    if entry.listing.preview is None:
        text.write(title, upper, theme.LABEL)
        text.write(f"{entry.listing.id} · {result}", lower, theme.DETAIL)
        return
    _draw_title(upper, entry, title)
    sides = Sides(entry.listing, roster)
    if entry.is_series:
        _draw_series(lower, entry, sides, result)
    else:
        _draw_players(lower, sides, result)


def _draw_title(line: Rect, entry: Entry, title: str) -> None:
    date = when(entry.listing.played)
    end, line = line.cut_right(text.width_of(date, theme.SMALL), theme.GAP)
    text.write(date, end, theme.SMALL, "right")
    if any(listing.starred for listing in entry.listings):
        star, line = line.cut_left(20, 6)
        icon("star", star.centre, 8.5, theme.ACCENT)
    tags = labels.tags_of(entry.listings)
    room = line.width - (tags[0].width + 10 if tags else 0)
    words, line = line.cut_left(min(text.width_of(title, theme.LABEL), room), 10)
    text.write(title, words, theme.LABEL)
    labels.draw_tags(line, tags)


def _draw_players(line: Rect, sides: Sides, result: str) -> None:
    width = min(text.width_of(result, _RESULT), line.width * 0.6)
    # The winner's pill says the same, so these words give way to the names.
    if not sides.has_winner or sides.width + theme.GAP + width <= line.width:
        end, line = line.cut_right(width, theme.GAP)
        text.write(result, end, _RESULT.coloured(result_colour(sides)), "right")
    sides.draw_pills(line)


def result_colour(sides: Sides) -> theme.Rgba:
    """Return the colour in which a match's result is written."""
    if sides.has_winner:
        return theme.ACCENT
    return {True: theme.GOOD, False: theme.BAD, None: theme.TEXT}[sides.glance.won]


def _draw_series(line: Rect, entry: Entry, sides: Sides, result: str) -> None:
    arrow, line = line.cut_right(18, 10)
    icon("down" if entry.is_open else "next", arrow.centre, 8, theme.MUTED)
    end, line = line.cut_right(text.width_of(result, _RESULT), theme.GAP)
    text.write(result, end, _RESULT, "right")
    pill, line = line.cut_left(min(sides.width, line.width), 10)
    sides.draw_pills(pill)
    marks = outcomes(entry)
    if len(marks) * 23 <= line.width:
        for won in marks:
            cell, line = line.cut_left(20, 3)
            draw_outcome(cell, won)
