"""What the service answers on each of its routes, as far as programs may rely on it."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

_PROMISED_KEYS = {"version", "seat", "view", "choices", "position", "length", "next", "error"}


def read_service(folder: Path, invitations: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """Return the answers for each token of these invitations, from a copy of the folder."""
    tokens = [token for one in invitations for token in (one["watch"], *one["seats"].values())]
    with (
        TemporaryDirectory() as scratch,
        _serving(shutil.copytree(folder, f"{scratch}/copy")) as port,
    ):
        answers = {token: _looks(port, token) for token in [*tokens, "unknown"]}
        # Last, because these change the matches.
        for token in tokens:
            table = answers[token]["table"]
            move = {"version": table["version"], "command": next(iter(table["choices"]), "roll")}
            answers[token]["move"] = _answer(port, f"/api/{token}", move)
    return answers


@contextmanager
def _serving(folder: str) -> Iterator[int]:
    command = [sys.executable, "-m", "spielkiste", "--data-dir", folder, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield int(server.stdout.readline().rpartition(":")[2])
        finally:
            server.kill()


def _looks(port: int, token: str) -> dict[str, Any]:
    table = _answer(port, f"/api/{token}")
    return {
        "page": _answer(port, f"/t/{token}"),
        "table": table,
        "first position": _answer(port, f"/api/{token}/at/0"),
        "no position": _answer(port, f"/api/{token}/at/99999"),
        "first event": _answer(port, f"/api/{token}/events"),
        "malformed": _answer(port, f"/api/{token}", {}),
        "late": _answer(port, f"/api/{token}", {"version": 0, "command": "roll"}),
        "illegal": _answer(
            port, f"/api/{token}", {"version": table.get("version"), "command": "x"}
        ),
    }


def _answer(port: int, path: str, body: object = None) -> dict[str, Any]:
    """Return the status, the kind of content and the promised keys; with a body, of a POST."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        if body is None:
            connection.request("GET", path)
        else:
            connection.request("POST", path, json.dumps(body))
        response = connection.getresponse()
        kind, content = response.headers.get_content_type(), {}
        if kind == "application/json":
            content = json.load(response)
        elif kind == "text/event-stream":
            data = next(line for line in response if line.startswith(b"data:"))
            content = json.loads(data.removeprefix(b"data:"))
    promised = {key: value for key, value in content.items() if key in _PROMISED_KEYS}
    return {"status": response.status, "type": kind, **promised}
