"""The selected match or series, large, beside the list."""

from math import ceil

from core.people.roster import Roster
from core.support.language import _
from ui_kivy.screens.listing import draw_picture
from ui_kivy.screens.matches import labels
from ui_kivy.screens.matches.entries import Entry
from ui_kivy.screens.matches.row import draw_outcome, headline, outcomes, result_colour
from ui_kivy.screens.matches.sides import Sides
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect

_HEADING_HEIGHT = 52
_LINE = 30


def draw_detail(entry: Entry, roster: Roster, rect: Rect) -> None:
    """Draw a row's title, labels, picture and players. The top right corner stays free."""
    if entry.is_series:
        _draw_series(rect, entry, roster)
        return
    listing = entry.listing
    sides = None if listing.preview is None else Sides(listing, roster)
    colour = theme.MUTED if sides is None else result_colour(sides)
    if rect.width > 2 * rect.height:
        picture, rest = rect.cut_left(min(rect.height, rect.width / 4), theme.PADDING)
        players = _draw_heading(rest, entry, colour)
    else:
        seats = 1 if sides is None else sum(map(len, sides.glance.sides))
        picture, players = _divide(_draw_heading(rect, entry, colour), seats)
    draw_picture(picture.fit(), listing)
    if sides is None:
        text.write(listing.id, players, theme.DETAIL, "centre")
    else:
        sides.draw_table(players)


def _divide(rect: Rect, seats: int) -> tuple[Rect, Rect]:
    """Return the room for the picture and for the players: above each other, or side by side."""
    if rect.height < 0.75 * rect.width:
        return rect.cut_left(min(rect.height, rect.width * 0.44), theme.PADDING)
    players, picture = rect.cut_bottom(ceil(seats / 2) * 32, theme.GAP)
    return picture, players


def _draw_heading(rect: Rect, entry: Entry, colour: theme.Rgba) -> Rect:
    heading, rest = rect.cut_top(_HEADING_HEIGHT, 8)
    upper, lower = heading.cut_right(theme.ICON_BUTTON, 8)[1].cut_top(28)
    title, result = headline(entry)
    text.write(title, upper, theme.HEADING)
    text.write(result, lower, theme.DETAIL.coloured(colour))
    tags = labels.tags_of(entry.listings)
    while tags and rest.height > 3 * _LINE:
        line, rest = rest.cut_top(labels.HEIGHT, labels.GAP)
        tags = list(labels.draw_tags(line, tags))
    return rest.cut_top(4)[1]


def _draw_series(rect: Rect, entry: Entry, roster: Roster) -> None:
    line, rest = _draw_heading(rect, entry, theme.TEXT).cut_top(_LINE, theme.GAP)
    Sides(entry.listing, roster).draw_pills(line)
    played = list(zip(entry.listings, reversed(outcomes(entry)), strict=True))
    most_rows = int(rest.height // _LINE)
    columns = min(ceil(len(played) / most_rows), int(rest.width // 160))
    rows = min(most_rows, ceil(len(played) / columns))
    block = rest.cut_top(min(rest.height, rows * 40))[0]
    cells = [cell for column in block.columns(columns, 8) for cell in column.rows(rows)]
    if len(played) > len(cells):
        last = cells.pop()
        text.write(_("and {count} more", count=len(played) - len(cells)), last, theme.DETAIL)
    for (listing, won), cell in zip(played, cells, strict=False):
        mark, words = cell.cut_left(24, 8)
        draw_outcome(mark, won)
        keywords = " ".join((listing.preview or {}).get("keywords", ()))
        text.write(keywords or _("unfinished"), words, theme.BODY if keywords else theme.DETAIL)
