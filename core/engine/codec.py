"""Events to and from JSON. An event of an older type is upgraded as it is read."""

import json
import operator
from collections.abc import Callable
from functools import cache, lru_cache, reduce
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from core.engine.events import SHARED_EVENTS, Event
from core.engine.rules import Json, Rules


def encode(event: Event) -> bytes:
    """Return an event as one line of UTF-8 JSON.

    Defaults are written out, so that changing one never changes a stored match. Fields that
    are ``added_later`` are the exception.
    """
    return event.model_dump_json().encode()


@cache
def decoder(rules: Rules[Any, Any]) -> Callable[[bytes], Event]:
    """Return the function that reads these rules' events, and raises ValueError on all else."""
    union: Any = reduce(operator.or_, (*rules.event_types, *SHARED_EVENTS))
    adapter: TypeAdapter[Event] = TypeAdapter(Annotated[union, Field(discriminator="type")])
    validate: Callable[[bytes], Event] = adapter.validator.validate_json

    # Events are frozen and a match repeats few of them, so equal payloads share one object.
    @lru_cache(maxsize=1024)
    def decode(payload: bytes) -> Event:
        try:
            return validate(payload)
        except ValidationError:
            fields = raw_fields(payload)
            upgrade = rules.upgrades.get(fields["type"])
            if upgrade is None:
                raise
        try:
            upgraded = upgrade(fields)
        except (LookupError, TypeError) as incomplete:
            raise ValueError(f"this is no {fields['type']} event") from incomplete
        return decode(json.dumps(upgraded).encode())

    return decode


def raw_fields(payload: bytes) -> Json:
    """Return the fields of an event of any type, or raise ValueError if this is no event at all."""
    try:
        fields = json.loads(payload)
    except RecursionError as too_deep:
        raise ValueError("this is no event") from too_deep
    if not isinstance(fields, dict) or not isinstance(fields.get("type"), str):
        raise ValueError("this is no event")
    return fields
