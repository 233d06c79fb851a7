"""``spielkiste serve`` and ``spielkiste invite``."""

import ipaddress
import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from core.support.errors import Error, Refused, StorageError
from core.support.language import _
from eventstore.userdata.folder import LOG_FILE
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import print_json, print_table, say
from spielkiste.cli.parameters import AsJson, MatchId

if TYPE_CHECKING:
    from core.turns.rules import Holder
    from eventstore.userdata.invitations import Links

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8765


def _checked_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = url.isprintable() and not set(url) & set(" ?#")
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url.rstrip("/")
    raise typer.BadParameter(_("Write it like https://example.org/games."))


def serve(
    context: typer.Context,
    host: Annotated[
        str, typer.Option(metavar="H", help="The one address to listen on.")
    ] = DEFAULT_HOST,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")
    ] = DEFAULT_PORT,
    url: Annotated[
        str | None,
        typer.Option(
            metavar="BASE", callback=_checked_url, help="Where guests reach it, as through a proxy."
        ),
    ] = None,
) -> None:
    """Serve the invited matches without a window, and play their computer seats."""
    from eventstore.userdata.invitations import Invitations
    from ui_web.background import BackgroundService

    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        service = BackgroundService(store, invocation.folder)
        # A service manager's way to say stop, which is no failure.
        former = signal.signal(signal.SIGTERM, lambda *_signal: sys.exit(0))
        try:
            port = service.start(host, port)
            base = url or base_url(host, port)
            # Links can be served from a folder that is full, and printed without their beginning.
            with suppress(StorageError):
                Invitations(invocation.folder).note_base_url(base)
            say(base)
            say(_("Listening on {host}, port {port}. Ctrl+C stops it.", host=host, port=port))
            sys.stdout.flush()
            # In steps, because Windows does not interrupt a wait for Ctrl+C.
            while not service.wait(0.5):
                pass
            raise Error(_("The details are in {path}.", path=invocation.folder / LOG_FILE))
        finally:
            service.stop()
            service.wait()
            signal.signal(signal.SIGTERM, former)


def base_url(host: str, port: int) -> str:
    """Return the URL of an address. One that stands for all is given by the computer's name."""
    import socket

    with suppress(ValueError):
        if ipaddress.ip_address(host).is_unspecified:
            host = socket.gethostname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def invite(
    context: typer.Context,
    match_id: MatchId,
    revoke: Annotated[bool, typer.Option("--revoke", help="End the links, at once.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print the links by which guests play or watch a MÄDN or Hangman match."""
    from core.turns.match import TurnMatch
    from eventstore.userdata.invitations import Invitations

    invocation: Invocation = context.obj
    invitations = Invitations(invocation.folder)
    with invocation.open_store() as store:
        full_id = store.full_id(match_id)
        if revoke:
            invitations.revoke(full_id)
            if as_json:
                print_json({"watch": None, "seats": {}})
            else:
                say(_("No link leads to match {id} any more.", id=full_id))
            return
        match = store.load(full_id)
    if not isinstance(match, TurnMatch):
        raise Refused(_("{game} is played alone, so it has no links.", game=match.game.title))
    seats = match.game.rules.seats(match.state)
    people = {seat: holder for seat, holder in seats.items() if holder.bot is None}
    links = invitations.invite(full_id, people)
    if as_json:
        print_json({"watch": links.watch, "seats": {seat: links.seats[seat] for seat in people}})
    else:
        _print_links(links, people, invitations.base_url() or base_url(DEFAULT_HOST, DEFAULT_PORT))


def _print_links(links: "Links", people: dict[str, "Holder"], base: str) -> None:
    rows = [(seat, one.name, f"{base}/t/{links.seats[seat]}") for seat, one in people.items()]
    rows.append(("", _("Watchers"), f"{base}/t/{links.watch}"))
    print_table((_("Seat"), _("Name"), _("Link")), rows)
    say(_("They work while “spielkiste serve” runs. Whoever has a seat's link can play it."))
