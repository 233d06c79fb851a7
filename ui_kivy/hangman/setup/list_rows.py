"""How the dialogs of an own list show an entry."""

from core.hangman.clues import is_withheld
from core.support.language import _
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

ROW_HEIGHT = 48


def clue_remark(word: str, clue: str) -> str | None:
    """Return what to show in place of a clue that a match would withhold."""
    return _("No clue: it would give the word away") if is_withheld(word, clue) else None


def draw_entry(rect: Rect, entry: str, remark: str, colour: theme.Rgba = theme.TEXT) -> None:
    """Draw a word beside its clue, or a skipped line beside the reason."""
    left, right = rect.inset(theme.GAP, 2).cut_left(rect.width * 0.42, theme.GAP)
    text.write(entry, left, theme.LABEL.coloured(colour))
    text.paragraph(remark, right, theme.DETAIL)
    shapes.block(rect.inset(theme.GAP, 0).cut_bottom(1)[0], theme.RAISED)
