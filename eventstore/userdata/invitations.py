"""The links by which guests reach a match.

They are secrets, so they live in a file that only its owner can read. The database would take them
along into every backup.
"""

import json
import re
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from core.support.errors import Damaged
from core.support.language import _
from eventstore.userdata.atomic_write import atomic_write
from eventstore.userdata.file_lock import file_lock
from eventstore.userdata.folder import INVITATIONS_FILE, INVITATIONS_LOCK_FILE
from eventstore.userdata.links import behind_links
from eventstore.userdata.os_errors import translate_os_errors

TOKEN_BYTES = 18
"""144 bits, which fill 24 characters exactly."""

_TOKEN = re.compile(r"[A-Za-z0-9_-]{22,}")
_OWNER_ONLY = 0o600


@dataclass(frozen=True)
class Links:
    """The tokens of one match. They stay out of ``repr``, and so out of logs.

    Attributes:
        watch: The watchers' token.
        seats: The token of each seat that has been invited, whoever holds it now.
        leads_to: The id of the newest match that has followed this one, if any has.
    """

    watch: str = field(repr=False)
    seats: Mapping[str, str] = field(repr=False)
    leads_to: str | None = None

    def token(self, seat: str | None) -> str | None:
        """Return a seat's token, or for None the watchers'."""
        return self.watch if seat is None else self.seats.get(seat)


class Guest(NamedTuple):
    """What a token opens.

    Attributes:
        match_id: The match.
        seat: The seat, or None for a watcher.
        next: The same seat's token in the newest match that has followed, if any has.
    """

    match_id: str
    seat: str | None
    next: str | None = None


@dataclass
class _Content:
    matches: dict[str, Links] = field(default_factory=dict)
    base_url: str | None = None

    @cached_property
    def guests(self) -> dict[str, Guest]:
        found = {}
        for match_id, links in self.matches.items():
            newest = self.matches.get(links.leads_to or "")
            for seat, token in [(None, links.watch), *links.seats.items()]:
                found[token] = Guest(match_id, seat, newest.token(seat) if newest else None)
        return found

    def invite(self, match_id: str, seats: Iterable[str]) -> Links:
        links = self.matches.get(match_id) or Links(_new_token(), {})
        added = {seat: _new_token() for seat in seats if seat not in links.seats}
        self.matches[match_id] = replace(links, seats={**links.seats, **added})
        return self.matches[match_id]

    def with_forerunners(self, match_id: str) -> list[str]:
        return [key for key, links in self.matches.items() if match_id in (key, links.leads_to)]


class Invitations:
    """The invited matches of a data folder, by their full ids.

    Threads and programs may share them: every call sees the file as it is then. Each raises
    StorageError if the file cannot be used, and Damaged if it is not what was written.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / INVITATIONS_FILE
        self._lock_path = folder / INVITATIONS_LOCK_FILE
        self._known: tuple[bytes | None, _Content] = None, _Content()

    def links(self, match_id: str) -> Links | None:
        """Return a match's links, or None if it is not shared."""
        return self._read().matches.get(match_id)

    def guests(self) -> Mapping[str, Guest]:
        """Return what each token opens. It is the same object until the file changes."""
        return self._read().guests

    def invite(self, match_id: str, seats: Iterable[str]) -> Links:
        """Return a match's links, after adding those that these seats and the watchers lack."""
        with self._changing() as content:
            return content.invite(match_id, seats)

    def lead_on(self, old_id: str, new_id: str) -> Links | None:
        """Invite a match's guests to the same seats of the next, and return its links.

        The links of all earlier matches then lead straight there too. If the old match is not
        shared, nothing happens and the result is None.
        """
        if self.links(old_id) is None:
            return None
        with self._changing() as content:
            if old_id not in content.matches:
                return None
            links = content.invite(new_id, content.matches[old_id].seats)
            for earlier in content.with_forerunners(old_id):
                content.matches[earlier] = replace(content.matches[earlier], leads_to=new_id)
            content.matches[new_id] = replace(links, leads_to=None)
            return content.matches[new_id]

    def revoke(self, match_id: str) -> None:
        """End a match's links, and those that lead to it."""
        if self.links(match_id) is not None:
            with self._changing() as content:
                for ended in content.with_forerunners(match_id):
                    del content.matches[ended]

    def base_url(self) -> str | None:
        """Return the address that ``serve`` announced last."""
        return self._read().base_url

    def note_base_url(self, url: str) -> None:
        """Remember where the links lead, so that another program can print them whole."""
        with self._changing() as content:
            content.base_url = url

    def _read(self) -> _Content:
        # The bytes are compared, because a revocation may leave size and times as they were.
        with translate_os_errors(str(self._path)):
            try:
                data = self._path.read_bytes()
            except FileNotFoundError:
                data = None
        known = self._known
        if data != known[0]:
            self._known = known = data, _Content() if data is None else self._parse(data)
        return known[1]

    def _parse(self, data: bytes) -> _Content:
        try:
            stored = json.loads(data)
            matches = {key: _checked(Links(**links)) for key, links in stored["matches"].items()}
            return _Content(matches, _text_or_none(stored["base_url"]))
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            # Without the cause, which may quote a token.
            raise Damaged(
                _(
                    "{path} is damaged, so no link works. Delete it and invite again; "
                    "no match is lost by that.",
                    path=str(self._path),
                )
            ) from None

    @contextmanager
    def _changing(self) -> Iterator[_Content]:
        with translate_os_errors(str(self._path)), file_lock(self._lock_path):
            before = self._read()
            after = _Content(dict(before.matches), before.base_url)
            yield after
            if after != before:
                with atomic_write(behind_links(self._path)) as partial:
                    partial.touch(_OWNER_ONLY, exist_ok=False)
                    partial.write_text(json.dumps(asdict(after)) + "\n", "utf-8")


def _new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def _checked(links: Links) -> Links:
    _text_or_none(links.leads_to)
    if not all(map(_TOKEN.fullmatch, (links.watch, *links.seats.values()))):
        raise ValueError("not a token")
    return links


def _text_or_none(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise TypeError("not text")
