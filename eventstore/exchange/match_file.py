"""The ``*.spiel`` format: a header, one event a line, and a last line with their count and digest.

Reading checks only what is quick: limits, checksums and the shape of each line. Whether the events
obey the rules is for ``core.engine.audit``.
"""

import hashlib
import io
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from core.engine.codec import decoder
from core.engine.events import Event, Started
from core.engine.game import Game
from core.engine.refusals import MatchReason
from core.engine.rules import Json
from core.engine.scoring import Result
from core.realtime.game import RealTimeGame
from core.realtime.match import LONGEST_RUN_HOURS
from core.realtime.rules import Played
from core.registry.games import game_named, game_version, is_supported
from core.support.errors import Refused
from core.support.language import _
from core.support.text_encoding import unicode_encoding
from eventstore.log.history import Commit
from eventstore.userdata.files import opened

FORMAT = "spielkiste-match"
VERSION = 1
SIZE_LIMIT = 256 * 1024 * 1024
LINE_LIMIT = 1024 * 1024
DEPTH_LIMIT = 32
EVENT_LIMIT = 500_000

_OPENING = f'{{"format":"{FORMAT}"'
_CLOSING = '{"events":'
# No batch holds nearly as many; gathering millions into one would take hours.
_MOST_EVENTS_OF_A_BATCH = 100
_CHECK = re.compile(r',"check":"([0-9a-f]{8})"}')
_CHECK_LENGTH = len(',"check":"01234567"}')
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+')

_Line = tuple[int, str]
"""A line's number and its text."""


class MatchFile(NamedTuple):
    """One match whole.

    Attributes:
        game: The game, under the rules that the match names.
        id: Its id where it was exported.
        results: What the file says came of it; import accepts that only if the rules agree.
        commits: The events.
        lines: The line of the header and then of each event, for messages.
    """

    game: Game[Any]
    id: str
    results: Sequence[Result]
    commits: Sequence[Commit]
    lines: Sequence[int] = ()


class BadLine(Refused):
    """A file is refused because of one of its lines."""


def at_line(line: int, cause: object) -> BadLine:
    """Return the refusal of a file because of one of its lines."""
    return BadLine(_("Line {line}: {cause}", line=line, cause=cause))


def encode_match(match: MatchFile) -> bytes:
    """Return a match's file. It is pure ASCII, which no editor's choice of encoding can spoil."""
    header = {"format": FORMAT, "version": VERSION, "game": match.game.name, "id": match.id}
    lines = [_with_checksum({**header, "results": match.results})]
    for time, batch in match.commits:
        batch_start = len(lines) - 1
        for number, event in enumerate(batch, batch_start):
            fields = event.model_dump(mode="json")
            lines.append(
                _with_checksum(
                    {"number": number, "command": batch_start, "time": time, "event": fields}
                )
            )
    digest = hashlib.sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()
    return "\n".join(
        [*lines, _with_checksum({"events": len(lines) - 1, "sha256": digest}), ""]
    ).encode()


def read_match_file(path: Path) -> MatchFile:
    """Read a match file, or raise Refused with the line and the cause."""
    with opened(str(path), SIZE_LIMIT) as file:
        remaining = _lines(file)
        first = next(remaining, None)
        if first is None:
            raise at_line(1, _("The file is empty."))
        # Before reading on: the file may be huge, and a newer format may have other limits.
        header = _header(*first)
        verified = _verified(first, remaining)
        try:
            return _match(header, verified)
        except BadLine:
            # A line that was lost or moved explains more than the event that then does not fit.
            deque(verified, maxlen=0)
            raise


def _match(header: Json, lines: Iterator[_Line]) -> MatchFile:
    """Decode the lines as they come, so that the file's text is never held whole."""
    header_line, _text = next(lines)
    try:
        name = header["game"]
        results = [Result(*result) for result in header["results"]]
        match_id = str(header["id"])
    except (KeyError, TypeError) as incomplete:
        raise at_line(header_line, _("The header is incomplete.")) from incomplete
    second = next(lines)
    game = _game(name, header_line, second)
    numbers = [header_line]

    def event_lines() -> Iterator[_Line]:
        for number, text in chain([second], lines):
            numbers.append(number)
            if not text.startswith(_CLOSING):
                yield number, text

    return MatchFile(game, match_id, results, _commits(game, event_lines()), numbers)


def _with_checksum(fields: Json) -> str:
    """Return a line with a checksum of its own, by which a changed line can be named."""
    body = json.dumps(fields, separators=(",", ":"))[:-1]
    return f'{body},"check":"{crc32(body.encode()):08x}"}}'


def _lines(file: io.BufferedReader) -> Iterator[_Line]:
    """Yield the lines that are not blank, each with its number, whatever the file's encoding."""
    text = io.TextIOWrapper(file, unicode_encoding(file.peek(4096)), errors="replace")
    number = size = 0
    while line := text.readline(LINE_LIMIT + 2):
        number, size = number + 1, size + len(line)
        if len(line.rstrip("\n")) > LINE_LIMIT:
            raise at_line(number, _("A line may be at most 1 MB long."))
        if size > SIZE_LIMIT:
            raise at_line(number, _("A match file may be at most 256 MB large."))
        if content := line.strip(" \t\n\u00a0\ufeff\x00\x1a"):
            if _is_too_deep(content):
                raise at_line(
                    number, _("JSON may be nested at most {limit} deep.", limit=DEPTH_LIMIT)
                )
            yield number, content


def _is_too_deep(line: str) -> bool:
    if line.count("[") + line.count("{") <= DEPTH_LIMIT:
        return False
    brackets = _NOT_A_BRACKET.sub("", line)
    return (
        max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)
        > DEPTH_LIMIT
    )


def _object(number: int, text: str) -> Json:
    try:
        fields = json.loads(text)
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise at_line(number, _("This is not a line of a Spielkiste match file."))
    return fields


def _header(number: int, text: str) -> Json:
    if text.startswith(_OPENING) and not text.endswith('"}'):
        raise at_line(number, _("The file was cut short, or a program has wrapped its lines."))
    header = _object(number, text)
    version = header.get("version")
    if header.get("format") != FORMAT or type(version) is not int or version < 1:
        raise at_line(number, _("This is not a line of a Spielkiste match file."))
    if version > VERSION:
        raise at_line(
            number,
            _(
                "The file has the newer format {version}. Update Spielkiste to open it.",
                version=version,
            ),
        )
    return header


def _verified(header: _Line, following: Iterable[_Line]) -> Iterator[_Line]:
    """Yield each line once its checksum is right, and the last once the count and digest are."""
    digest = hashlib.sha256()
    (number, text), events = header, -1
    # One line behind, because the last one is judged differently.
    for upcoming in following:
        if not _is_as_written(text):
            raise at_line(
                number, _("This line was changed after the export: its checksum is wrong.")
            )
        if text.startswith(_CLOSING):
            raise at_line(number, _("The match ends here, but the file goes on."))
        if (events := events + 1) > EVENT_LIMIT:
            raise at_line(
                number, _("A match file may hold at most {limit} events.", limit=EVENT_LIMIT)
            )
        digest.update(f"{text}\n".encode())
        yield number, text
        number, text = upcoming
    _verify_last_line(number, text, events, digest.hexdigest())
    yield number, text


def _verify_last_line(number: int, text: str, events: int, digest: str) -> None:
    if events < 0 or not text.startswith(_CLOSING) or not text.endswith('"}'):
        raise at_line(
            number, _("The file was cut short: its last line, with the digest, is missing.")
        )
    footer = _object(number, text)
    if footer.get("events") != events:
        counts = {"promised": footer.get("events"), "found": events}
        raise at_line(
            number, _("There should be {promised} events, but there are {found}.", **counts)
        )
    if footer.get("sha256") != digest or not _is_as_written(text):
        raise at_line(
            number, _("The digest does not match: the file was changed after the export.")
        )


def _is_as_written(text: str) -> bool:
    check = _CHECK.fullmatch(text[-_CHECK_LENGTH:])
    return check is not None and int(check[1], 16) == crc32(text[:-_CHECK_LENGTH].encode())


def _game(name: object, header_line: int, first_event: _Line) -> Game[Any]:
    """Return the game that the header names, under the rules that the first event names."""
    started = _object(*first_event).get("event")
    if isinstance(name, str) and isinstance(started, dict):
        rules = started.get("rules")
        if str(started.get("type")).startswith(f"{name}.") and type(rules) is int and rules >= 1:
            if not is_supported(name, rules):
                raise at_line(first_event[0], _("This match needs a newer Spielkiste."))
            return game_version(name, rules)
    # Whatever is wrong with the first event, the audit will say it.
    try:
        return game_named(name)
    except Refused as unknown:
        raise at_line(header_line, unknown) from unknown


def _commits(game: Game[Any], lines: Iterable[_Line]) -> list[Commit]:
    decode = decoder(game.rules)
    pace = game.rules.ticks_per_second if isinstance(game, RealTimeGame) else 0
    longest = LONGEST_RUN_HOURS * 3600 * pace
    commits: list[Commit] = []
    batch_start = ticks = 0
    for due, (line, text) in enumerate(lines):
        fields = _object(line, text)
        time = fields.get("time")
        follows = fields.get("number") == due and fields.get("command") in (due, batch_start)
        follows = follows and due - fields["command"] < _MOST_EVENTS_OF_A_BATCH
        if not follows or type(time) is not int or time < 0:
            raise at_line(line, _("This event's number or time is wrong."))
        try:
            event = decode(json.dumps(fields.get("event")).encode())
        except ValueError as unknown:
            cause = _(
                "This is no event of {game}, or the file needs a newer Spielkiste.",
                game=game.title,
            )
            raise at_line(line, cause) from unknown
        if due and _is_bloated(event):
            raise at_line(line, Refused.because(MatchReason.ILLEGAL_EVENT))
        ticks += event.ticks if type(event) is Played else 0
        if ticks > longest:
            raise at_line(
                line, _("A run cannot last longer than {hours} hours.", hours=LONGEST_RUN_HOURS)
            )
        batch_start = fields["command"]
        commits.append(
            Commit(time, (event,) if batch_start == due else (*commits.pop().events, event))
        )
    return commits


def _is_bloated(event: Event) -> bool:
    """Whether an event after the first could be huge, and fill the memory before the audit."""
    if type(event) is Played:
        return len(event.inputs) > event.ticks + 1
    return isinstance(event, Started)
