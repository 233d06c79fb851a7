"""A person's figures in the league, and who has finished ahead against each rival."""

from core.league.table import Duels, Standing
from core.league.wording import decimal
from core.people.roster import Person
from core.support.language import _, grouped
from ui_kivy.people.avatar import colour_of, draw_avatar, ink_of
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import charts, shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect

DUEL_HEIGHT = 60
_SHORTEST_BAR = 44


def draw_figures(standing: Standing, rect: Rect) -> None:
    """Draw the share of wins, the mean place, and how often the person was ahead of a rival."""
    ahead = sum(duels.ahead for duels in standing.against.values())
    met = sum(map(sum, standing.against.values()))
    captioned = {
        _("Share of wins"): f"{standing.wins / standing.played * 100:.0f} %",
        _("Mean place"): decimal(standing.mean_place, 1),
        _("Duels won"): f"{ahead / met * 100:.0f} %",
    }
    charts.figures(rect, captioned)


def draw_duel(rect: Rect, person: Person, rival: Person, duels: Duels) -> None:
    """Draw a bar that two people share by how often each was ahead, with a mark at its middle."""
    face, rest = rect.inset(8, 5).cut_right(42, 10)
    draw_avatar(face.centre, 21, rival)
    names, bar = rest.cut_top(22, 3)
    own, other = names.columns(2, 24)
    text.write(person.name, own, theme.SMALL)
    text.write(rival.name, other, theme.Style(15, bold=True), "right")
    icon("triangle", (names.centre[0], names.bottom - 3), -4, theme.MUTED)
    share = duels.ahead / sum(duels)
    if 0 < share < 1:
        width = max(_SHORTEST_BAR, min(bar.width * share, bar.width - _SHORTEST_BAR))
        left, right = bar.cut_left(width - 1.5, 3)
    else:
        left = right = bar
    if duels.ahead:
        shapes.rounded_rect(left, 7, colour_of(person))
    if duels.behind:
        shapes.rounded_rect(right, 7, colour_of(rival))
    style = theme.Style(15, bold=True)
    text.write(
        grouped(duels.ahead),
        left.inset(8, 0),
        style.coloured(ink_of(person if duels.ahead else rival)),
    )
    text.write(
        grouped(duels.behind),
        right.inset(8, 0),
        style.coloured(ink_of(rival if duels.behind else person)),
        "right",
    )
