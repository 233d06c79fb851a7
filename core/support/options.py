"""Checks that every game's options need."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from core.support.errors import Refused
from core.support.language import _

ValueT = TypeVar("ValueT", bound=str)


def refuse_unknown(options: Iterable[str], known: Sequence[str]) -> None:
    """Raise Refused if any option is not among the known ones."""
    for option in options:
        if option not in known:
            raise Refused(
                _("There is no option {name!r}. Try {known}.", name=option, known=", ".join(known))
            )


def switch(options: Mapping[str, object], option: str, default: bool = False) -> bool:
    """Return an option that is on or off, or raise Refused."""
    value = options.get(option, default)
    if not isinstance(value, bool):
        raise Refused(_("{rule} is either True or False, not {value!r}.", rule=option, value=value))
    return value


def one_of(option: str, value: object, allowed: Sequence[ValueT]) -> ValueT:
    """Return an option's value if it is allowed, or raise Refused."""
    for candidate in allowed:
        if isinstance(value, str) and candidate == value:
            return candidate
    raise Refused(
        _(
            "{option} cannot be {value!r}. Try {known}.",
            option=option,
            value=value,
            known=", ".join(allowed),
        )
    )
