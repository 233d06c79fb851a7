"""The flags that say how MÄDN is played, which ``play`` and ``simulate`` share."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from core.support.language import _

_SWITCH = {"on": True, "off": False}
_EVERYONE = ""
_HEAD_START = re.compile(r"(?:([^=]+)=)?(-?[0-9]{1,9})")

Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="NAME=on|off",
        help="A house rule: three_rolls and no_goal_jump are on by default; must_capture, "
        "backward_capture, barriers, safe_start, start_in_yard and teams are off.",
    ),
]
HeadStarts = Annotated[
    list[str] | None,
    typer.Option(
        "--head-start",
        metavar="[COLOUR=]N",
        help="So many pieces, 0 to 2, begin in the goal: everyone's, or one colour's.",
    ),
]


def ways_to_play(
    rules: Sequence[str] | None, head_starts: Sequence[str] | None, colours: Sequence[str]
) -> dict[str, object]:
    """Return the options that these flags stand for. The rules judge their values.

    Args:
        rules: The values of ``--rule``.
        head_starts: The values of ``--head-start``.
        colours: The colours that play, or none if that is still open.
    """
    options: dict[str, object] = dict(map(_switch, rules or ()))
    by_colour = dict(map(_head_start, head_starts or ()))
    everyone = by_colour.pop(_EVERYONE, None)
    if by_colour:
        if everyone and not colours:
            problem = _("Give the players too, or a head start for each colour.")
            raise typer.BadParameter(problem, param_hint="--head-start")
        options["head_start"] = {**dict.fromkeys(colours, everyone or 0), **by_colour}
    elif everyone is not None:
        options["head_start"] = everyone
    return options


def _switch(setting: str) -> tuple[str, bool]:
    from core.madn.options import SWITCHES

    name, _equals, switch = setting.partition("=")
    if name not in SWITCHES:
        known = ", ".join(SWITCHES)
        problem = _("There is no house rule {name!r}. Try {known}.", name=name, known=known)
    elif switch not in _SWITCH:
        problem = _("Write {name}=on or {name}=off, not {value!r}.", name=name, value=setting)
    else:
        return name, _SWITCH[switch]
    raise typer.BadParameter(problem, param_hint="--rule")


def _head_start(setting: str) -> tuple[str, int]:
    parsed = _HEAD_START.fullmatch(setting)
    if parsed is None:
        problem = _("Write a number or COLOUR=NUMBER, not {value!r}.", value=setting)
        raise typer.BadParameter(problem, param_hint="--head-start")
    return parsed[1] or _EVERYONE, int(parsed[2])
