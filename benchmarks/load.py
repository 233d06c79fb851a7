"""Loading and folding a stored MÄDN match, beside the ``eventsourcing`` library."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from uuid import UUID, uuid4

from eventsourcing.persistence import EventStore as PeerStore
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteDatastore
from eventsourcing.utils import get_topic, resolve_topic
from pydantic import BaseModel, Field

from benchmarks.harness.family import whole_match
from benchmarks.harness.figure import Figure
from benchmarks.harness.timing import in_turns
from core.engine.match import StoredMatch
from core.madn.events import DieRolled, PieceMoved, TableSet
from core.madn.evolve import evolve, initial
from eventstore.store import EventStore

_REACH = 1.7


class Envelope(BaseModel, frozen=True):
    """One of our events, with the fields that the library needs around it."""

    originator_id: UUID
    originator_version: int
    timestamp: datetime
    event: Annotated[TableSet | DieRolled | PieceMoved, Field(discriminator="type")]


class PydanticMapper(Mapper[UUID]):  # type: ignore[misc]
    """Lets pydantic read and write the JSON itself, which is its quickest way."""

    def to_stored_event(self, domain_event: Any) -> StoredEvent:  # noqa: ANN401
        """Return an envelope as the library stores it."""
        topic, state = get_topic(type(domain_event)), domain_event.model_dump_json().encode()
        return StoredEvent(
            domain_event.originator_id, domain_event.originator_version, topic, state
        )

    def to_domain_event(self, stored_event: StoredEvent) -> Any:  # noqa: ANN401
        """Return the envelope again."""
        return resolve_topic(stored_event.topic).model_validate_json(stored_event.state)


def measure() -> Iterator[Figure]:
    """Yield both median times, having checked that both reach the same state."""
    with TemporaryDirectory() as folder, closing(EventStore(Path(folder))) as box:
        match = whole_match(box)
        peer = _peer(Path(folder) / "peer.db", match)
        assert peer() == box.load(match.id).state
        ours, peers = in_turns(100, lambda: box.load(match.id), peer)
    yield Figure(
        f"Load and fold {match.timeline.version:,} events",
        f"{1000 * ours:.2f} ms ({peers / ours:.2f} x)",
        f"{_REACH} x as fast",
        peers >= _REACH * ours,
        peer=f"eventsourcing {1000 * peers:.2f} ms",
    )


def _peer(path: Path, match: StoredMatch[Any]) -> Callable[[], object]:
    recorder = SQLiteAggregateRecorder(SQLiteDatastore(str(path)))
    recorder.create_table()
    store: Any = PeerStore(PydanticMapper(JSONTranscoder()), recorder)
    stream = uuid4()
    events: list[Any] = [event for batch in match.journal.read() for event in batch]
    common = {"originator_id": stream, "timestamp": datetime.now(UTC)}
    store.put(
        [
            Envelope.model_validate({**common, "originator_version": n, "event": e})
            for n, e in enumerate(events, 1)
        ]
    )

    def load() -> object:
        first, *rest = store.get(stream)
        state = initial(first.event)
        for envelope in rest:
            state = evolve(state, envelope.event)
        return state

    return load
