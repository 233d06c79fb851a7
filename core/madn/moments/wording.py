"""A moment in words."""

from collections.abc import Callable
from typing import NamedTuple, assert_never

from core.madn.moments import kinds
from core.madn.names import display_name
from core.support.language import _, ngettext

_MOST_NUMBERS = 5


class Telling(NamedTuple):
    """What kind of moment it was, what happened, and when."""

    kind: str
    headline: str
    detail: str


def tell(moment: kinds.MatchMoment, known_as: Callable[[str], str] = str) -> Telling:
    """Return a moment in words, with each stored name as it is known today."""
    names = dict.fromkeys(display_name(known_as(name)) for name in moment.names)
    name, when = " & ".join(names), _("Move {number}", number=moment.number)
    match moment:
        case kinds.Comeback(leads=leads, low=low):
            headline = ngettext(
                "{name} was {squares} squares behind",
                "{name} were {squares} squares behind",
                len(names),
                name=name,
                squares=-leads[low],
            )
            return Telling(_("Comeback"), headline, _("{when} · and still won", when=when))
        case kinds.TurningPoint():
            headline = ngettext(
                "{name} took the lead", "{name} took the lead", len(names), name=name
            )
            return Telling(_("Turning point"), headline, _("{when} · and kept it", when=when))
        case kinds.PhotoFinish(short=short):
            headline = ngettext(
                "Only {count} square short: {name}",
                "Only {count} squares short: {name}",
                short,
                name=name,
            )
            return Telling(_("Photo finish"), headline, _("{when} · the winning move", when=when))
        case kinds.Feud(numbers=numbers):
            headline = _(
                "{name} sent {rival} back {count} times",
                name=name,
                rival=display_name(known_as(moment.victim_name)),
                count=len(numbers),
            )
            return Telling(_("Feud"), headline, _listed(numbers))
        case kinds.Heartbreak(short=short):
            rival = display_name(known_as(moment.captor_name))
            headline = _("{name} caught {rival}", name=rival, rival=name)
            detail = ngettext(
                "{when} · {count} square from the goal",
                "{when} · {count} squares from the goal",
                short,
                when=when,
            )
            return Telling(_("So near"), headline, detail)
        case kinds.RunOfSixes(count=count):
            headline = _("{name} rolled {count} sixes in a row", name=name, count=count)
            return Telling(_("Lucky streak"), headline, _from(moment.number))
        case kinds.LongWait(count=count):
            headline = _("{name} got no 6 in {count} rolls", name=name, count=count)
            return Telling(_("Stuck in the yard"), headline, _from(moment.number))
        case _:
            assert_never(moment)


def _from(number: int) -> str:
    return _("From move {number}", number=number)


def _listed(numbers: tuple[int, ...]) -> str:
    if len(numbers) > _MOST_NUMBERS:
        return _("Between moves {first} and {last}", first=numbers[0], last=numbers[-1])
    return _("Moves {some} and {last}", some=", ".join(map(str, numbers[:-1])), last=numbers[-1])
