"""Loading and folding a stored MÄDN match, beside the ``eventsourcing`` library."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, NamedTuple
from uuid import UUID, uuid4

from eventsourcing.persistence import EventStore as PeerStore
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteDatastore
from eventsourcing.utils import get_topic, resolve_topic
from pydantic import BaseModel, Field

from benchmarks.harness.family import whole_match
from benchmarks.harness.figure import Figure
from benchmarks.harness.timing import in_turns
from core.engine.codec import decoder, encode
from core.engine.events import Event
from core.madn.events import DieRolled, PieceMoved, TableSet
from core.madn.evolve import evolve, initial
from eventstore.store import EventStore

_REACH = 1.7


class Envelope(BaseModel, frozen=True):
    """One of our events, with the fields that the library's own events have."""

    originator_id: UUID
    originator_version: int
    timestamp: datetime
    event: Annotated[TableSet | DieRolled | PieceMoved, Field(discriminator="type")]


class PydanticMapper(Mapper[UUID]):  # type: ignore[misc]
    """Lets pydantic read and write the JSON itself, which is quicker than the library's mapper."""

    def to_stored_event(self, domain_event: Any) -> StoredEvent:  # noqa: ANN401
        """Return an envelope as the library stores it."""
        topic, state = get_topic(type(domain_event)), domain_event.model_dump_json().encode()
        return StoredEvent(
            domain_event.originator_id, domain_event.originator_version, topic, state
        )

    def to_domain_event(self, stored_event: StoredEvent) -> Any:  # noqa: ANN401
        """Return the envelope again."""
        return resolve_topic(stored_event.topic).model_validate_json(stored_event.state)


class BareEnvelope(NamedTuple):
    """The least that the library takes for an event: no time, and an id that is text."""

    originator_id: str
    originator_version: int
    event: Any


class BareMapper(Mapper[str]):  # type: ignore[misc]
    """Stores only our own payload, and reads it with our decoder, which shares equal events."""

    def __init__(self, decode: Callable[[bytes], Event]) -> None:
        super().__init__(JSONTranscoder())
        self._decode = decode

    def to_stored_event(self, domain_event: Any) -> StoredEvent:  # noqa: ANN401
        """Return an envelope as the library stores it."""
        stream, version, event = domain_event
        return StoredEvent(stream, version, "", encode(event))

    def to_domain_event(self, stored_event: Any) -> Any:  # noqa: ANN401
        """Return the envelope again."""
        event = self._decode(stored_event.state)
        return BareEnvelope(stored_event.originator_id, stored_event.originator_version, event)


def measure() -> Iterator[Figure]:
    """Yield the median times, having checked that all reach the same state."""
    with TemporaryDirectory() as folder, closing(EventStore(Path(folder))) as box:
        match = whole_match(box)
        events = [event for batch in match.journal.read() for event in batch]
        usual = _usual_peer(Path(folder, "usual.db"), events)
        barest = _barest_peer(Path(folder, "barest.db"), events, decoder(match.game.rules))
        assert usual() == barest() == box.load(match.id).state
        ours, peers, bare = in_turns(100, lambda: box.load(match.id), usual, barest)
    yield Figure(
        f"Load and fold {match.timeline.version:,} events",
        f"{1000 * ours:.2f} ms ({peers / ours:.2f} x)",
        f"{_REACH} x as fast",
        peers >= _REACH * ours,
        peer=f"eventsourcing {1000 * peers:.2f} ms",
    )
    yield Figure(
        "Beside its barest mapper",
        f"{bare / ours:.2f} x",
        peer=f"eventsourcing {1000 * bare:.2f} ms",
    )


def _usual_peer(path: Path, events: list[Event]) -> Callable[[], object]:
    common = {"originator_id": uuid4(), "timestamp": datetime.now(UTC)}
    envelopes = [
        Envelope.model_validate({**common, "originator_version": version, "event": event})
        for version, event in enumerate(events, 1)
    ]
    return _loader(SQLiteDatastore(str(path)), PydanticMapper(JSONTranscoder()), envelopes)


def _barest_peer(
    path: Path, events: list[Event], decode: Callable[[bytes], Event]
) -> Callable[[], object]:
    envelopes = [BareEnvelope("match", version, event) for version, event in enumerate(events, 1)]
    datastore = SQLiteDatastore(str(path), originator_id_type="text")
    return _loader(datastore, BareMapper(decode), envelopes)


def _loader(
    datastore: SQLiteDatastore, mapper: Mapper[Any], envelopes: list[Any]
) -> Callable[[], object]:
    """Store the events with the library, and return what loads and folds them."""
    recorder = SQLiteAggregateRecorder(datastore)
    recorder.create_table()
    store: Any = PeerStore(mapper, recorder)
    store.put(envelopes)
    stream = envelopes[0].originator_id

    def load() -> object:
        first, *rest = store.get(stream)
        state = initial(first.event)
        for envelope in rest:
            state = evolve(state, envelope.event)
        return state

    return load
