"""The words by which lists mark a won match."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from core.madn.moments.race import close_rival, is_comeback, lead_of
from core.madn.state import State
from core.support.language import _
from core.turns.timeline import Moment, TurnTimeline


def labels(timeline: TurnTimeline[State]) -> tuple[str, ...]:
    """Return "close" and "comeback" as they apply. They are settled with the first winner."""
    if not timeline.state.done:
        return ()
    *_later, winning = takewhile(lambda link: link.state.done, timeline.backwards())
    return _labels_of(_Win(winning))


def label_name(label: str) -> str:
    """Return what a label is called."""
    return {"close": _("Close match"), "comeback": _("Comeback")}[label]


@dataclass(frozen=True, eq=False)
class _Win:
    """The link with the winning move. It equals by identity: its value is the whole match."""

    link: Moment[State]

    def __hash__(self) -> int:
        return id(self.link)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Win) and other.link is self.link


# While the others play on, every move asks again.
@lru_cache(maxsize=1)
def _labels_of(win: _Win) -> tuple[str, ...]:
    link = win.link
    won, side = link.state, link.state.winners
    leads = [lead_of(won, side)]
    while link.previous is not None:
        if link.previous.state.pieces is not link.state.pieces:
            leads.append(lead_of(link.previous.state, side))
        link = link.previous
    holds = {"close": close_rival(won), "comeback": is_comeback(link.state, side, leads)}
    return tuple(label for label, applies in holds.items() if applies)
