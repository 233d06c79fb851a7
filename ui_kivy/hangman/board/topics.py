"""A picture for each topic, so that a child can tell them apart without reading."""

from core.hangman.shipped import TOPICS
from core.support.language import _
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect

ICONS = {
    None: "die",
    "animals": "paw",
    "food": "apple",
    "nature": "tree",
    "home": "home",
    "travel": "boat",
    "play": "pencil",
    "people": "people",
}


def topic_name(topic: str | None) -> str:
    """Return what a topic is called, or the choice of none."""
    return _("All topics") if topic is None else _(TOPICS[topic])


def draw_topic(rect: Rect, topic: str) -> None:
    """Draw a topic's picture and name as a badge, at the left of the room."""
    name, height = topic_name(topic), min(44, rect.height)
    width = min(rect.width, text.width_of(name, theme.LABEL) + 66)
    badge = rect.centred(rect.width, height).cut_left(width)[0]
    shapes.rounded_rect(badge, height / 2, theme.RAISED)
    sign, words = badge.inset(14, 0).cut_left(26, 10)
    icon(ICONS[topic], sign.centre, min(12, height / 3), theme.ACCENT)
    text.write(name, words, theme.LABEL)
