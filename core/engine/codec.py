"""Events to and from JSON."""

import operator
from collections.abc import Callable
from functools import cache, lru_cache, reduce
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from core.engine.events import SHARED_EVENTS, Event
from core.engine.rules import Game


def encode(event: Event) -> bytes:
    """Return an event as one line of UTF-8 JSON.

    Defaults are written out, so that changing one never changes a stored match.
    """
    return event.model_dump_json().encode()


@cache
def decoder(game: Game[Any]) -> Callable[[bytes], Event]:
    """Return the function that reads this game's events, and raises ValueError on anything else."""
    union: Any = reduce(operator.or_, (*game.event_types, *SHARED_EVENTS))
    adapter: TypeAdapter[Event] = TypeAdapter(Annotated[union, Field(discriminator="type")])
    # Events are frozen and a match repeats few of them, so equal payloads share one object.
    return lru_cache(maxsize=1024)(adapter.validator.validate_json)
