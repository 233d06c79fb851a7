"""The half of the set-up screen that sets the aids: presets, topics, misses and switches."""

from collections.abc import Callable, Iterator
from functools import partial

from core.hangman.figure import MISSES
from core.support.language import _
from ui_kivy.hangman.board.figure import draw_figure
from ui_kivy.hangman.board.topics import ICONS, topic_name
from ui_kivy.hangman.setup.aids import FOR_CHILDREN, STANDARD, Aids
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, Tile
from ui_kivy.toolkit.widgets.choices import Choice, Switch
from ui_kivy.toolkit.widgets.element import Element, Label

AIDS_HEIGHT = 436
"""The least that the panel needs."""

_GAP = 8

_Change = Callable[[Aids], object]


def aids_panel(rect: Rect, aids: Aids, has_short: bool, change: _Change) -> Iterator[Element]:
    """Yield the controls that show these aids, and report the aids that a tap asks for.

    ``has_short`` says whether the chosen list has a choice of short words.
    """

    def set_one(option: str, value: object) -> None:
        change(aids.model_copy(update={option: value}))

    spare = rect.height - AIDS_HEIGHT
    presets, rect = rect.cut_top(92 + spare / 2, 4)
    yield from _presets(presets, aids, change)
    caption, rect = rect.cut_top(32 + spare / 8, 2)
    yield Label(caption, _("Topic: {topic}", topic=topic_name(aids.topic)), theme.LABEL)
    topics, rect = rect.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
    for cell, (topic, sign) in zip(topics.columns(len(ICONS), _GAP), ICONS.items(), strict=True):
        choose = partial(set_one, "topic", topic)
        name = f"topic {topic or 'all'}"
        yield Button(
            cell, Action(name, "", choose, "primary" if topic == aids.topic else "plain", sign)
        )
    misses, rect = rect.cut_top(theme.ICON_BUTTON, theme.GAP)
    numbers, caption = misses.cut_right(300, theme.GAP)
    yield Label(caption, _("Misses allowed"), theme.LABEL)
    labels = {count: str(count) for count in MISSES}
    yield Choice(numbers, "misses", labels, aids.misses, partial(set_one, "misses"))
    switches = {
        "clues": (_("Clues"), _("What is it?")),
        "hints": (_("Hints"), _("Reveal a letter")),
        "short": (_("Short words"), _("Up to 6 letters") if has_short else _("Not in this list")),
        "capitals": (_("Capitals"), _("EASY TO READ")),
        "balloons": (_("Balloons"), _("No gallows")),
    }
    *cells, note = rect.grid(2, 3, _GAP)
    for cell, (option, wording) in zip(cells, switches.items(), strict=True):
        yield Switch(cell, option, wording, getattr(aids, option), partial(set_one, option))
    if aids.hints or aids.misses != STANDARD.misses:
        streaks = _("Streaks count only with six misses and no hints.")
        yield Label(note.inset(_GAP, 0), streaks, theme.SMALL)


def _presets(rect: Rect, aids: Aids, change: _Change) -> Iterator[Element]:
    presets = {
        "children": (FOR_CHILDREN, _("For children"), _("Short words and all the help")),
        "standard": (STANDARD, _("Standard"), _("Six misses, no help")),
    }
    for cell, (name, (preset, *wording)) in zip(
        rect.columns(2, _GAP), presets.items(), strict=True
    ):
        painter = partial(_draw_preset, preset, wording, aids.is_like(preset))
        yield Tile(cell, Action(f"preset {name}", "", partial(change, preset)), painter)


def _draw_preset(preset: Aids, wording: list[str], chosen: bool, rect: Rect) -> None:
    inner = rect.inset(_GAP)
    picture, words = inner.cut_left(min(inner.height, inner.width * 0.42), 10)
    draw_figure(picture, 0 if preset.balloons else 4, "playing", preset.misses, preset.balloons)
    title, detail = words.centred(words.width, 72).cut_top(28)
    text.write(wording[0], title, theme.HEADING)
    text.paragraph(wording[1], detail, theme.SMALL)
    if chosen:
        shapes.frame(rect, theme.RADIUS, 3, theme.ACCENT)
