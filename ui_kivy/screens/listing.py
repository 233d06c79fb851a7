"""A stored match in words and as a small picture, for the home screen and the match list."""

import re
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from core.engine.origin import origin_label
from core.registry.games import game_named
from core.support.language import _
from ui_kivy.registry.games import GAME_UIS, cover_of
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

if TYPE_CHECKING:
    from core.engine.events import Origin
    from eventstore.projections.listings import Listing
    from eventstore.store import EventStore

# Keeps "3 computers" on one line.
_SPACE_AFTER_A_NUMBER = re.compile(r"(?<=\d) ")


class Card(NamedTuple):
    """A readable match's listing, in the current language. Drawing it needs no rules.

    Attributes:
        played: When its last move was stored, in seconds since 1970.
    """

    id: str
    game: str
    title: str
    who: str
    progress: str
    played: float
    origin: "Origin"
    ranks: bool
    preview: dict[str, Any] | None

    @classmethod
    def of(cls, listing: "Listing") -> "Card":
        """Put a listing into words."""
        who, progress = listing.caption()
        return cls(
            id=listing.id,
            game=listing.game,
            title=listing.title or game_named(listing.game).title,
            who=who,
            progress=progress,
            played=listing.played.timestamp(),
            origin=listing.origin,
            ranks=listing.ranks,
            preview=listing.preview,
        )


def when(moment: datetime) -> str:
    """Return a time as people would say it: today and yesterday by name, else the date."""
    local = moment.astimezone()
    days_ago = (date.today() - local.date()).days
    time = f"{local:%H:%M}"
    if days_ago == 0:
        return _("today, {time}", time=time)
    if days_ago == 1:
        return _("yesterday, {time}", time=time)
    return written_date(local.date())


def written_date(of: date) -> str:
    """Return a date as the reader's language writes it."""
    year, month, day = f"{of:%Y %m %d}".split()
    return _("{year}-{month}-{day}", year=year, month=month, day=day)


def last_game(store: "EventStore") -> str:
    """Return the game of the newest match, whose tab is the one most likely wanted."""
    newest = (listing.game for listing in store.matches(limit=1) if listing.game in GAME_UIS)
    return next(newest, next(iter(GAME_UIS)))


def listing_lines(listing: "Listing | Card") -> tuple[str, str, str]:
    """Return a match's title, its players, and how far it got and when."""
    if isinstance(listing, Card):
        played = when(datetime.fromtimestamp(listing.played, UTC))
        return listing.title, listing.who, f"{listing.progress} · {played}"
    if listing.unsupported:
        return _("Needs a newer Spielkiste"), listing.id, _("It is kept as it is.")
    if listing.damaged:
        return _("Damaged match"), listing.id, _("It cannot be opened.")
    return listing_lines(Card.of(listing))


def draw_listing(rect: Rect, listing: "Listing | Card") -> None:
    """Draw a match's picture with its three lines beside it."""
    picture, words = rect.cut_left(rect.height, theme.PADDING)
    draw_picture(picture, listing)
    draw_lines(words.centred(words.width, 96), listing)


def draw_picture(rect: Rect, listing: "Listing | Card") -> None:
    """Draw a match's position into a square."""
    if listing.preview is None:
        shapes.rounded_rect(rect, theme.RADIUS, theme.BACKGROUND)
        text.write("!", rect, theme.HEADLINE.coloured(theme.ACCENT), "centre")
    else:
        cover_of(listing.game).draw_preview(rect, listing.preview)


def draw_origin(rect: Rect, listing: "Listing | Card") -> Rect:
    """Label a copy or a race at the right end of its title's room, and return what is left."""
    words = origin_label(listing.origin, listing.ranks)
    if not words:
        return rect
    style = theme.Style(13, theme.ACCENT, bold=True)
    label, rest = rect.cut_right(max(text.width_of(word, style) for word in words) + 2, 8)
    lines = label.moved(0, (label.height - 15 * len(words)) / 2)._replace(height=15 * len(words))
    for word, line in zip(words, lines.rows(len(words)), strict=True):
        text.write(word, line.inset(0, -2), style, "right")
    return rest


def draw_lines(rect: Rect, listing: "Listing | Card", align: text.Align = "left") -> None:
    """Draw a match's three lines."""
    title, who, progress = listing_lines(listing)
    top, rest = rect.cut_top(rect.height * 0.3)
    bottom, middle = rest.cut_bottom(rect.height * 0.28)
    text.write(title, draw_origin(top, listing), theme.HEADING, align)
    text.paragraph(
        _SPACE_AFTER_A_NUMBER.sub("\N{NO-BREAK SPACE}", who), middle, theme.DETAIL, align
    )
    text.write(progress, bottom, theme.DETAIL, align)
