"""The periods that the league is shown for."""

from datetime import date
from enum import Enum, auto

from core.support.language import _, ngettext


class Period(Enum):
    """A stretch of the local calendar, up to now."""

    MONTH = auto()
    YEAR = auto()
    ALL_TIME = auto()

    @property
    def first_day(self) -> date | None:
        """The day on which it begins, if any."""
        first = date.today().replace(day=1)
        return {Period.MONTH: first, Period.YEAR: first.replace(month=1)}.get(self)

    @property
    def label(self) -> str:
        """What its tab says."""
        labels = {Period.MONTH: _("This month"), Period.YEAR: _("This year")}
        return labels.get(self, _("All time"))

    def count_of(self, matches: int) -> str:
        """Say how many matches it has."""
        if self is Period.MONTH:
            return ngettext("{count} match this month", "{count} matches this month", matches)
        if self is Period.YEAR:
            return ngettext("{count} match this year", "{count} matches this year", matches)
        return ngettext("{count} match", "{count} matches", matches)
