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

    @classmethod
    def of_times(cls, name: str, ours: float, peers: float, peer: str, at_most: float) -> "Figure":
        """Return two times in seconds, of which ours may be at most so many times the peer's."""
        return cls(
            name,
            f"{1000 * ours:.2f} ms ({ours / peers:.2f} x)",
            f"at most {at_most} x",
            ours <= at_most * peers,
            peer=f"{peer} {1000 * peers:.2f} ms",
        )

    @property
    def verdict(self) -> str:
        """Whether the target holds, as a word."""
        return {True: "holds", False: "MISSED", None: ""}[self.holds]
