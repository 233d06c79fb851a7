"""``invite`` and ``serve``."""

import json
import re
import signal
import socket

import pytest

from eventstore.userdata.folder import INVITATIONS_FILE
from spielkiste.cli.commands.sharing import base_url
from tests.support.platforms import posix_only
from tests.support.service import LOOPBACK, TIMEOUT, client_of, serving

PLAYERS = ["yellow:human:Anna", "green:random", "red:human:Ben", "black:clever"]


def links(cli, match):
    code, out, _err = cli("invite", match.id[:10], "--json")
    assert code == 0
    return json.loads(out)


def test_invite_gives_the_same_links_each_time_for_the_seats_that_people_hold(cli, box):
    match = box.new("madn", players=PLAYERS)
    first = links(cli, match)
    assert (list(first), list(first["seats"])) == (["watch", "seats"], ["yellow", "red"])
    assert links(cli, match) == first
    match.seat("red", "random")
    match.seat("green", "human")
    assert list(links(cli, match)["seats"]) == ["yellow", "green"]
    match.seat("red", "human")
    assert links(cli, match)["seats"]["red"] == first["seats"]["red"]


def test_hangman_has_one_seat_and_centipede_none(cli, box):
    assert list(links(cli, box.new("hangman"))["seats"]) == ["guesser"]
    assert cli("invite", box.new("centipede").id) == (
        1,
        "",
        "Centipede is played alone, so it has no links.\n",
    )
    assert cli("invite", "nothing").code == cli("invite", "nothing", "--revoke").code == 1


def test_after_revoking_the_links_are_new(cli, box):
    match = box.new("madn")
    old = links(cli, match)
    assert [cli("invite", match.id, "--revoke").code for _ in range(2)] == [0, 0]
    new = links(cli, match)
    assert new["watch"] != old["watch"]
    assert new["seats"]["yellow"] != old["seats"]["yellow"]


def test_serve_needs_no_window_and_sees_what_other_programs_do(cli, box, folder, tmp_path):
    with (
        (tmp_path / "imports").open("w") as imports,
        serving(folder, python=("-X", "importtime"), stderr=imports) as (_process, url),
        client_of(url) as client,
    ):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+", url)
        match = box.new("madn", players=PLAYERS, first="yellow")
        tokens = links(cli, match)
        assert f"Anna      {url}/t/{tokens['seats']['yellow']}\n" in cli("invite", match.id).out
        stream = client.stream(tokens["watch"])
        assert stream.table()["view"] == match.view()
        match.do("roll")
        assert stream.table()["view"] == match.view()
        cli("invite", match.id, "--revoke")
        assert client.get(tokens["watch"]).status == 404
        assert stream.table() is None
    loaded = set(re.findall(r"\| +(\w+)", (tmp_path / "imports").read_text()))
    assert "uvicorn" in loaded
    assert not loaded & {"kivy", "OpenGL"}


@posix_only
@pytest.mark.parametrize(
    ("name", "code", "said"), [("SIGTERM", 0, ""), ("SIGINT", 1, "Interrupted.\n")]
)
def test_serve_announces_the_given_url_and_stops_when_told(folder, name, code, said):
    def hear_ctrl_c():
        # A shell makes its background jobs deaf to it, and they pass that on.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with serving(folder, "--url", "https://example.org/games/", preexec_fn=hear_ctrl_c) as started:
        process, url = started
        assert url == "https://example.org/games"
        process.send_signal(getattr(signal, name))
        assert (process.wait(TIMEOUT), process.stderr.read()) == (code, said)


def test_serve_names_what_is_in_its_way(cli, folder):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert cli("serve", "--port", str(port)) == (
            1,
            "",
            f"Port {port} is taken by another program.\n",
        )
    (folder / INVITATIONS_FILE).write_text("{")
    code, out, err = cli("serve", "--port", "0")
    assert (code, out) == (1, "")
    assert "invitations.json is damaged" in err


@pytest.mark.parametrize(
    "option",
    [
        "--port=65536",
        "--port=-1",
        "--url=example.org",
        "--url=ftp://x",
        "--url=http://x:y",
        "--url=http://x/?a",
    ],
)
def test_a_malformed_option_is_wrong_usage(cli, option):
    assert cli("serve", option).code == 2


def test_the_base_url_is_one_that_a_browser_takes():
    assert base_url("::1", 80) == "http://[::1]:80"
    assert base_url("0.0.0.0", 80) == f"http://{socket.gethostname()}:80"
