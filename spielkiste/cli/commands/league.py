"""``spielkiste league``."""

import re
from datetime import date
from typing import Annotated

import typer

from core.league.table import Standing
from core.league.wording import decimal, signed
from core.support.language import _, grouped
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import print_json, print_table, say
from spielkiste.cli.parameters import AsJson

_DATES = (
    re.compile(r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)"),
    re.compile(r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})"),
)


def _day(text: str) -> date:
    """Read a date as either language prints it."""
    parts = next(filter(None, (form.fullmatch(text.strip()) for form in _DATES)), None)
    if parts is None:
        raise typer.BadParameter(
            _("{text!r} is not a date. Write it like 2025-12-31 or 31.12.2025.", text=text)
        )
    try:
        return date(*(int(parts[name]) for name in ("year", "month", "day")))
    except ValueError as impossible:
        raise typer.BadParameter(_("The calendar has no day {text!r}.", text=text)) from impossible


def league(
    context: typer.Context,
    since: Annotated[
        date | None,
        typer.Option(
            metavar="DATE", parser=_day, help="Only matches won on this day or later: 2025-12-31."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print the MÄDN league, best first by wins above par."""
    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        found = store.league(since)
    if as_json:
        print_json([_data(line) for line in found.table])
    elif found.table:
        titles = (
            "",
            _("Name"),
            _("Matches"),
            _("Wins"),
            _("Par"),
            _("Above par"),
            _("Mean place"),
            _("Last five"),
        )
        rows = (_cells(line, found.recent[line.name]) for line in found.table)
        print_table(titles, rows, numeric={0, 2, 3, 4, 5, 6})
    else:
        say(_("No match counts for the league in this period."))
        say(_("A match counts once it is won, if two or more people with names played as rivals."))


def _data(line: Standing) -> dict[str, object]:
    return {
        "name": line.name,
        "played": line.played,
        "wins": line.wins,
        "par": float(line.par),
        "against": line.against,
    }


def _cells(line: Standing, recent: list[int]) -> tuple[str, ...]:
    return (
        f"{line.rank}.",
        line.name,
        grouped(line.played),
        grouped(line.wins),
        decimal(line.par),
        signed(line.above_par, minus="-"),
        decimal(line.mean_place, 1),
        " ".join(map(str, recent)),
    )
