"""One line of the benchmarks' report."""

from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement. The texts carry their units.

    Attributes:
        name: What was measured.
        measured: The result.
        target: What it has to reach, if anything.
        holds: Whether it does; None without a target.
        peer: Another program's result from the same run.
    """

    name: str
    measured: str
    target: str = ""
    holds: bool | None = None
    peer: str = ""

    @property
    def verdict(self) -> str:
        """Whether the target holds, as a word."""
        return {True: "holds", False: "MISSED", None: ""}[self.holds]
