"""Changes a match file as someone would who knows the format, and can compute its checksums."""

import hashlib
import json
from zlib import crc32


def opened(path):
    """Return a file's header and event lines as data. Line n of the file is item n - 1."""
    lines = [json.loads(line) for line in path.read_text().splitlines()[:-1]]
    for line in lines:
        del line["check"]
    return lines


def reseal(path, lines):
    """Write these lines with correct checksums, count and digest."""
    content = "".join(map(_sealed, lines))
    footer = {"events": len(lines) - 1, "sha256": hashlib.sha256(content.encode()).hexdigest()}
    path.write_text(content + _sealed(footer))


def add_event(lines, event):
    """Append an event as a command of its own."""
    number = len(lines) - 1
    lines.append({"number": number, "command": number, "time": 1, "event": event})


def _sealed(fields):
    body = json.dumps(fields, separators=(",", ":"))[:-1]
    return f'{body},"check":"{crc32(body.encode()):08x}"}}\n'
