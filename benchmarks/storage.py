"""What an hour of constant mouse movement adds to the database and to memory."""

from collections.abc import Iterator

from benchmarks.harness.figure import Figure
from benchmarks.harness.hour import recorded_hour
from benchmarks.harness.isolated import MEGABYTE

_MOST_ON_DISK = 6
_MOST_IN_MEMORY = 1
# SQLite's page cache, which is capped at 2 MB, fills during these minutes.
_WARM_UP = 30


def measure() -> Iterator[Figure]:
    """Yield the growth of both."""
    hour = recorded_hour()
    on_disk = hour.bytes_added / MEGABYTE
    yield Figure(
        "Database, an hour of mouse movement",
        f"{on_disk:+.2f} MB",
        f"at most {_MOST_ON_DISK} MB",
        on_disk <= _MOST_ON_DISK,
    )
    early = (hour.resident[_WARM_UP - 1] - hour.resident[0]) / MEGABYTE
    late = (max(hour.resident[_WARM_UP:]) - hour.resident[_WARM_UP - 1]) / MEGABYTE
    yield Figure(f"Memory, minutes 1 to {_WARM_UP}", f"{early:+.2f} MB")
    yield Figure(
        f"Memory, minutes {_WARM_UP} to 60",
        f"{late:+.2f} MB",
        f"at most {_MOST_IN_MEMORY} MB",
        late <= _MOST_IN_MEMORY,
    )
