"""The presets' tiles: each with its picture, what it means, and how long it takes."""

from core.madn.board import PIECES, Colour
from core.support.language import _
from ui_kivy.madn.board.art import pawn_corner, pawn_picture
from ui_kivy.madn.setup.table_plan import Preset
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect

_PAWNS: dict[Preset, list[Colour]] = {
    "classic": ["blue"] * PIECES,
    "short": ["green"] * 2,
    "teams": ["yellow", "red", "yellow", "red"],
}


def preset_wording() -> dict[Preset, tuple[str, str]]:
    """Return each preset's name and a short explanation."""
    return {
        "classic": (_("Classic"), _("Four pieces each, once round the board.")),
        "short": (_("Short"), _("Two pieces each are home already.")),
        "teams": (_("Teams"), _("Opposite colours win together.")),
    }


def draw_preset(preset: Preset, chosen: bool, duration: str, meaning: str, rect: Rect) -> None:
    """Draw a preset's tile."""
    if chosen:
        shapes.frame(rect, theme.RADIUS, 2.5, theme.ACCENT)
    inner = rect.inset(min(theme.GAP, rect.height / 9))
    picture, words = inner.cut_left(min(inner.height * 1.25, inner.width * 0.3), theme.PADDING)
    _draw_pawns(_PAWNS[preset], picture)
    lines = len(text.halves(meaning, words.width - 8, theme.DETAIL))
    words = words.centred(words.width - 8, 46 + 14 * lines)
    heading, explanation = words.cut_top(words.height * (0.56 if lines == 1 else 0.46))
    minutes, heading = heading.cut_right(text.width_of(duration, theme.LABEL) + 2, 8)
    name = preset_wording()[preset][0]
    if chosen:
        tick, heading = heading.cut_left(20, 6)
        icon("check", tick.centre, 8, theme.ACCENT)
    text.write(name, heading, theme.TITLE)
    text.write(duration, minutes, theme.LABEL.coloured(theme.ACCENT if chosen else theme.MUTED))
    text.one_or_two_lines(meaning, explanation, theme.DETAIL)


def _draw_pawns(colours: list[Colour], rect: Rect) -> None:
    shapes.rounded_rect(rect, theme.RADIUS - 3, theme.BOARD)
    size = round(min(rect.height * 0.62, rect.width / (1.2 + 0.45 * len(colours))))
    x, y = rect.centre
    # Every other one stands behind, and is drawn first.
    for index in sorted(range(len(colours)), key=lambda index: index % 2):
        across = (index - (len(colours) - 1) / 2) * size * (1.5 / len(colours) + 0.12)
        down = size * (0.22 if index % 2 else -0.06)
        pawn = pawn_picture(colours[index], size)
        pawn.show(pawn_corner(pawn, (x + across, y + down)))
