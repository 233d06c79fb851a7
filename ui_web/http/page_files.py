"""The page's files. They are read once, so that no request ever names a path on the disk."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from starlette.responses import Response

from core.support.errors import Refused
from ui_web.http.responses import HEADERS
from ui_web.refusals import ServiceReason

# Not the system's list: on Windows any program may have changed that.
_MEDIA_TYPES = {
    "css": "text/css",
    "html": "text/html",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}


class PageFiles:
    """All that a browser needs of ``ui_web/page``."""

    def __init__(self) -> None:
        self._files = dict(_walk(files("ui_web") / "page"))

    def response(self, name: str, status: int = 200) -> Response:
        """Return a file by its path in that folder, or raise Refused."""
        if name not in self._files:
            raise Refused.because(ServiceReason.UNKNOWN_ROUTE)
        return Response(self._files[name], status, HEADERS, _MEDIA_TYPES[_suffix(name)])


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        elif _suffix(entry.name) in _MEDIA_TYPES:
            yield prefix + entry.name, entry.read_bytes()


def _suffix(name: str) -> str:
    return name.rpartition(".")[2]
