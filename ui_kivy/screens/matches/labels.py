"""The small labels that set a match apart, such as "Comeback" or "Copy"."""

from collections.abc import Sequence
from typing import NamedTuple

from core.engine.origin import origin_label
from core.support.language import _
from eventstore.projections.listings import Listing
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

HEIGHT = 24
GAP = 6
_STYLE = theme.Style(14, bold=True)
_DRAMATIC = ("close", "comeback", "flawless")


class Tag(NamedTuple):
    """A label's words and its colour."""

    words: str
    colour: theme.Rgba = theme.MUTED

    @property
    def width(self) -> float:
        """The room that it needs."""
        return text.width_of(self.words, _STYLE) + 20


def tags_of(listings: Sequence[Listing]) -> list[Tag]:
    """Return the labels of a match or a series, those first that must not be missed."""
    if listings[0].preview is None:
        return []
    tags = [] if all(one.over for one in listings) else [Tag(_("unfinished"), theme.ACCENT)]
    if len(listings) > 1:
        return tags
    (listing,) = listings
    if origin := origin_label(listing.origin, listing.ranks):
        tags.insert(0, Tag(", ".join(origin), theme.ACCENT))
    for label in listing.labels:
        colour = theme.GOOD if label in _DRAMATIC else theme.MUTED
        tags.append(Tag(listing.wording.label_name(label), colour))
    return tags


def draw_tags(line: Rect, tags: Sequence[Tag]) -> Sequence[Tag]:
    """Draw labels from the left as far as they fit, and return the others."""
    for drawn, tag in enumerate(tags):
        if tag.width > line.width + 0.5:
            return tags[drawn:]
        cell, line = line.cut_left(tag.width, GAP)
        cell = cell.centred(cell.width, HEIGHT)
        shapes.rounded_rect(cell, HEIGHT / 2, theme.mix(theme.PANEL, tag.colour, 0.2))
        text.write(tag.words, cell, _STYLE.coloured(tag.colour), "centre")
    return ()
